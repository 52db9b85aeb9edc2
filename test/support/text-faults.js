/**
 * Runs in a page, and tells from its layout, shadow roots included, what is wrong with its text:
 * words that are split, text that overlaps, and text or controls that spill out or are cut off.
 * While a dialog is open, only the dialog counts.
 */
export function findTextFaults() {
  const SLACK = 1.5;
  const CONTROL = 'button, .btn, input, select, textarea';
  /** Other people's editors, which lay out the user's program in their own way. */
  const EDITOR = '.cm-editor, .injectionDiv';
  /** These scroll up and down, and nobody would look to the side. */
  const UPRIGHT = 'dialog, [part=panel]';
  /** A link, a code or a user's run of letters, which has to break somewhere. */
  const UNBROKEN = /\S{33,}|\S+:\/\/\S+/g;
  /** These break between any two signs, or have a hyphen where they may break. */
  const MAY_BREAK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\u00ad]/u;
  const EVERYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };

  const words = new Intl.Segmenter(undefined, { granularity: 'word' });
  const range = document.createRange();
  const faults = new Set();
  const [lines, controls] = [[], []];

  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const quote = (node) => `“${node.textContent.trim().replace(/\s+/g, ' ').slice(0, 40)}”`;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const meet = (a, b) =>
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK;

  function rectsOf(node, start, end) {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  const wraps = (rects) => rects.some(({ top }) => top > rects[0].top + rects[0].height / 2);

  function checkWords(node, { element }) {
    const text = node.data.replace(UNBROKEN, (run) =>
      MAY_BREAK.test(run) ? run : ' '.repeat(run.length),
    );
    for (const { segment, index, isWordLike } of words.segment(text)) {
      if (!isWordLike || segment.length < 2 || MAY_BREAK.test(segment)) continue;
      if (wraps(rectsOf(node, index, index + segment.length))) {
        faults.add(`“${segment}” is split in ${nameOf(element)}`);
      }
    }
  }

  function checkBounds(node, rect, { across, down }) {
    for (const [bound, start, end] of [
      [across, 'left', 'right'],
      [down, 'top', 'bottom'],
    ]) {
      if (!bound) continue;
      if (rect[start] < bound.rect[start] - SLACK || rect[end] > bound.rect[end] + SLACK) {
        faults.add(`${quote(node)} does not fit ${bound.name}`);
      }
    }
  }

  function visitText(node, place) {
    if (!/\S/.test(node.data) || place.style.visibility !== 'visible') return;
    const size = parseFloat(place.style.fontSize);
    const rects = rectsOf(node, node.data.search(/\S/), node.data.trimEnd().length);
    if (!place.isCode && wraps(rects)) checkWords(node, place);
    for (const { left, right, top, bottom } of rects) {
      // A font's box is far taller than its letters, and lines may be set closer than that.
      const middle = (top + bottom) / 2;
      const ink = { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      checkBounds(node, ink, place);
      lines.push({ node, place, rect: common(ink, place.clip) });
    }
  }

  /** What holds and what clips the content of an element that is not inline. */
  function bounded(place, rect) {
    const { element, style } = place;
    const own = { rect, name: nameOf(element) };
    const isDrawn = style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.borderLeftWidth !== '0px';
    if (isDrawn || element.matches(CONTROL)) Object.assign(place, { across: own, down: own });
    if (style.overflow === 'visible') return;
    const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';
    const saysMore = style.textOverflow === 'ellipsis' || element.matches('.list');
    const slides = scrolls(style.overflowX) && !element.matches(UPRIGHT);
    place.across = saysMore || slides ? undefined : own;
    place.down = saysMore || scrolls(style.overflowY) ? undefined : own;
    place.clip = common(place.clip, rect);
  }

  function visit(element, outer) {
    const style = getComputedStyle(element);
    const { display, position } = style;
    if (display === 'none' || style.opacity === '0' || style.clipPath === 'inset(50%)') return;
    if (element.matches(EDITOR)) return;
    const place = { ...outer, element, style };
    // What floats over a page that scrolls covers nothing for good.
    if (position === 'fixed') Object.assign(place, page);
    if (position === 'fixed' || position === 'sticky') place.layer = element;
    place.isCode ||= element.matches('code, pre');
    if (display !== 'inline' && display !== 'contents') {
      const rect = element.getBoundingClientRect();
      // A board's buttons are unseen, and follow its drawing a frame later.
      if (
        element.matches(CONTROL) &&
        style.visibility === 'visible' &&
        !element.closest('.board')
      ) {
        checkBounds(element, rect, { across: place.across });
        controls.push({ element, place, rect: common(rect, place.clip) });
        place.within = [...place.within, element];
      }
      bounded(place, rect);
    }
    for (const child of childrenOf(element)) {
      if (child.nodeType === Node.TEXT_NODE) visitText(child, place);
      else if (child.nodeType === Node.ELEMENT_NODE) visit(child, place);
    }
  }

  function childrenOf(element) {
    if (element.matches('select, textarea, progress, .icon')) return [];
    if (element.matches('details:not([open])')) return element.querySelectorAll(':scope > summary');
    return element.assignedNodes?.({ flatten: true }) ?? (element.shadowRoot ?? element).childNodes;
  }

  function dialogIn(root) {
    const own = root.querySelector('dialog:modal');
    if (own) return dialogIn(own) ?? own;
    for (const { shadowRoot } of root.querySelectorAll('*')) {
      const inner = shadowRoot && dialogIn(shadowRoot);
      if (inner) return inner;
    }
  }

  const window = {
    rect: { left: 0, right: document.documentElement.clientWidth },
    name: 'the window',
  };
  const page = { across: window, down: undefined, clip: EVERYWHERE };
  const dialog = dialogIn(document);
  for (const root of dialog ? [dialog] : document.body.children)
    visit(root, { ...page, within: [] });

  for (const [n, { node, place, rect }] of lines.entries()) {
    const hits = (other) => other.place.layer === place.layer && meet(rect, other.rect);
    for (const other of lines.slice(n + 1).filter(hits)) {
      if (other.node !== node) faults.add(`${quote(node)} overlaps ${quote(other.node)}`);
    }
    for (const { element } of controls.filter(hits)) {
      if (place.within.includes(element)) continue;
      faults.add(`${quote(node)} overlaps ${nameOf(element)} ${quote(element)}`);
    }
  }
  return [...faults];
}

export const textFaults = (page) => page.evaluate(findTextFaults);
