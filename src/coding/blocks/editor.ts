import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { button } from '../../ui/button.js';
import { DOWN, FLAG, icon, TRASH, UP } from '../../ui/icons.js';
import { DEEPEST, isBlock, MOST_BLOCKS, type Block } from './logic/block.js';
import { get } from './logic/common.js';
import { namesIn, type Dialect } from './logic/to-python.js';
import {
  gapAfter,
  isStep,
  isWithin,
  move,
  parentOf,
  partAt,
  put,
  remove,
  shift,
} from './logic/tree.js';
import type { Edit, Path } from './logic/tree.js';
import type { Words } from '../tags/code-lab/words.js';
import { Drag, type Load, type Target } from './drag.js';
import { keyOf, pathOf, piece, spoken, stack, type Look } from './pieces.js';
import { Script } from './script.js';

interface Links extends Words {
  changed(program: Block[]): void;
  refresh(): void;
  announce(text: string): void;
  complain(text: string): void;
}

/**
 * The toolbox and the program. A block is added by dragging it, or by a tap or Enter, which puts
 * it after the chosen one.
 */
export class BlockEditor {
  readonly script: Script;
  /** The block that is running or went wrong. */
  lit?: { key: string; as: 'running' | 'wrong' };
  readonly #dialect: Dialect;
  readonly #toolbox: readonly Block[];
  readonly #links: Links;
  readonly #root = createRef<HTMLElement>();
  readonly #drag = new Drag({
    grab: (target) => this.#grab(target),
    drop: (load, to) => this.#drop(load, to),
    changed: () => this.#links.refresh(),
  });
  /** What the next update does for the chosen part. */
  #pending?: 'focus' | 'show';
  #shownLit?: string;

  constructor(program: Block[], dialect: Dialect, toolbox: readonly Block[], links: Links) {
    this.script = new Script(program, dialect.specs);
    this.#dialect = dialect;
    this.#toolbox = toolbox;
    this.#links = links;
  }

  travel(way: 'undo' | 'redo'): void {
    this.script[way]();
    this.#links.changed(this.script.program);
  }

  /** Call after each render. */
  updated(): void {
    const root = this.#root.value;
    const lit = this.lit?.key;
    const key = this.#pending ? keyOf(this.script.path) : lit !== this.#shownLit && lit;
    const node =
      typeof key === 'string' && root?.querySelector<HTMLElement>(`[data-path="${key}"]`);
    if (node && this.#pending === 'focus') node.focus({ preventScroll: true });
    if (node) reveal(node.querySelector('.head') ?? node);
    this.#pending = undefined;
    this.#shownLit = lit;
  }

  render(beckons: boolean): TemplateResult {
    const { t } = this.#links;
    const { program } = this.script;
    const { flying } = this.#drag;
    const still = this.#look();
    const look = { ...still, work: this.#work() };
    const drag = this.#drag;
    const tool = (block: Block, n: number): TemplateResult =>
      html`<button
        type="button"
        class="tool ${beckons && !n ? 'beckons' : ''}"
        data-repeats
        data-tool=${n}
        @click=${() => this.#add(block)}
      >
        ${piece(still, block)}
      </button>`;
    const binning = flying?.to === 'bin';
    return html`<div
      class="blocks"
      ${ref(this.#root)}
      @pointerdown=${drag}
      @pointermove=${drag}
      @pointerup=${drag}
      @pointercancel=${drag}
      @touchmove=${drag.touches}
      @keydown=${this.#keyDown}
    >
      <div class="toolbox scroller" role="group" aria-label=${t('blocks.toolbox')}>
        ${this.#tools().map(tool)}
      </div>
      <div
        class="script scroller"
        role="application"
        aria-label=${t('blocks.script')}
        @focusin=${this.#focused}
      >
        <span
          class="block hat ${look.work.marks([])}"
          role="group"
          aria-label=${this.#hat()}
          tabindex=${look.work.reachable([]) ? 0 : -1}
          data-path=""
          data-line
        >
          <span class="head">${icon(FLAG)}<span>${this.#hat()}</span></span>
        </span>
        ${stack(look, program)}
      </div>
      ${this.#handles()}
      ${flying?.load.from ? html`<div class="bin ${binning ? 'open' : ''}" aria-hidden="true">${icon(TRASH)}${t('blocks.bin')}</div>` : nothing}
      ${
        flying
          ? html`<div
              class="flying ${binning ? 'binning' : ''}"
              aria-hidden="true"
              .style=${`left:${flying.x}px;top:${flying.y}px`}
            >
              ${piece(still, flying.load.block)}${binning ? icon(TRASH) : nothing}
            </div>`
          : nothing
      }
    </div>`;
  }

  #hat(): string {
    return this.#links.t(this.#dialect.params ? 'block.choose' : 'block.start');
  }

  #look(): Look {
    const { t, say } = this.#links;
    return { t, say, specs: this.#dialect.specs };
  }

  #names(of: 'variable' | 'function'): string[] {
    const { specs, params = [] } = this.#dialect;
    const given = of === 'variable' ? params : [];
    return [...new Set([...given, ...namesIn(this.script.program, specs, of)])].filter(Boolean);
  }

  /** Where variables are offered at all, each one that the program makes has a block. */
  #tools(): Block[] {
    const offered = this.#toolbox.filter(({ kind }) => kind === 'get').map(({ parts }) => parts[0]);
    const made = offered.length
      ? namesIn(this.script.program, this.#dialect.specs, 'variable')
      : [];
    return [...this.#toolbox, ...made.filter((name) => name && !offered.includes(name)).map(get)];
  }

  /** The step, empty body or top that a part belongs to. */
  #lineOf(path: Path): Path {
    const { program } = this.script;
    const isLine = isStep(program, path) || Array.isArray(partAt(program, path));
    return isLine ? path : this.#lineOf(parentOf(path));
  }

  #work(): NonNullable<Look['work']> {
    const { program, path: chosen } = this.script;
    const { load, to } = this.#drag.flying ?? {};
    const line = keyOf(this.#lineOf(chosen));
    const target = Array.isArray(to) ? keyOf(to) : undefined;
    const next = load ? load.shape === 'step' && target : keyOf(gapAfter(program, chosen));
    return {
      marks: (path) => {
        const key = keyOf(path);
        const aimed =
          load?.shape === 'step'
            ? Array.isArray(partAt(program, path)) && target === `${key}.0`
            : target === key;
        return [
          (load ? aimed : key === keyOf(chosen)) && 'chosen',
          load?.from && key === keyOf(load.from) && 'lifted',
          key === this.lit?.key && this.lit.as,
        ]
          .filter(Boolean)
          .join(' ');
      },
      reachable: (path) => keyOf(this.#lineOf(path)) === line,
      isNext: (gap) => keyOf(gap) === next,
      names: (of) => this.#names(of),
      type: (path, text) => {
        const { program: typed } = put(this.script.program, path, text);
        // A menu is no place of its own: its block stays chosen.
        const menu = !this.#root.value?.querySelector(`[data-path="${keyOf(path)}"]`);
        this.#apply({ program: typed, path: menu ? parentOf(path) : path }, !menu);
      },
    };
  }

  /** Buttons for the chosen block, so that nothing needs a drag. */
  #handles(): unknown {
    const { t } = this.#links;
    const { program, path } = this.script;
    if (!isBlock(partAt(program, path)) && !Array.isArray(partAt(program, path))) return nothing;
    if (!path.length || this.#drag.flying || this.lit?.as === 'running') return nothing;
    const own = this.#chosenBlock();
    const look = 'bare';
    const shifter = (label: string, icon: string, by: -1 | 1): unknown =>
      isStep(program, own)
        ? button({ label, icon, look, repeats: true, run: () => this.#shift(by) })
        : nothing;
    return html`<div class="handles">
      ${shifter(t('blocks.up'), UP, -1)}${shifter(t('blocks.down'), DOWN, 1)}
      ${button({ label: t('blocks.remove'), icon: TRASH, look, run: () => this.#remove(own) })}
    </div>`;
  }

  /** An empty body stands for the block that it is in. */
  #chosenBlock(): Path {
    const { program, path } = this.script;
    return Array.isArray(partAt(program, path)) ? parentOf(path) : path;
  }

  #apply(edit: Edit, typed = false): boolean {
    const { changed, complain, t } = this.#links;
    const fits = this.script.apply(edit, typed);
    if (fits) changed(this.script.program);
    else complain(t('blocks.tooMany', { max: MOST_BLOCKS, deep: DEEPEST }));
    this.#pending ??= 'show';
    return fits;
  }

  #add(block: Block, at = this.script.placeFor(block)): void {
    const { t, announce, complain } = this.#links;
    if (!at) return complain(t('blocks.noSlot'));
    if (this.#apply(this.script.adding(block, at)))
      announce(t('blocks.added', { block: spoken(this.#look(), block) }));
  }

  #remove(path: Path): void {
    const { t, announce } = this.#links;
    const block = partAt(this.script.program, path);
    if (!isBlock(block)) return;
    this.#apply(remove(this.script.program, path));
    announce(t('blocks.removed', { block: spoken(this.#look(), block) }));
  }

  #shift(by: -1 | 1): void {
    this.#apply(shift(this.script.program, this.#chosenBlock(), by));
  }

  #grab(target: Element): { load: Load; element: Element } | undefined {
    const element = target.closest<HTMLElement>('[data-tool], .block[data-path]');
    if (!element || target.closest('input')) return undefined;
    const { tool, path } = element.dataset;
    const from = tool ? undefined : pathOf(path);
    const block = from ? partAt(this.script.program, from) : this.#tools()[Number(tool)];
    if (!isBlock(block) || target.closest('select')) return undefined;
    return { load: { block, from, shape: this.#dialect.specs[block.kind].shape }, element };
  }

  #drop({ block, from }: Load, to: Target): void {
    if (to === 'bin' && from) this.#remove(from);
    else if (Array.isArray(to) && from) this.#apply(move(this.script.program, from, to));
    else if (Array.isArray(to)) this.#add(block, to);
    // The press gave the focus to whatever now lies where the block was.
    if (from) this.#pending = 'focus';
    this.#links.refresh();
  }

  readonly #focused = ({ target }: FocusEvent): void => {
    const node = (target as Element).closest<HTMLElement>('[data-path]');
    if (node) this.script.path = pathOf(node.dataset.path);
    this.#links.refresh();
  };

  readonly #keyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    if (event.key === 'Escape' && this.#drag.flying) this.#drag.end();
    else if (!(target.matches('.tool') ? this.#toolKey(event) : this.#scriptKey(event))) return;
    event.preventDefault();
    this.#links.refresh();
  };

  #toolKey({ key, target }: KeyboardEvent): boolean {
    const tool = target as HTMLElement;
    const sideways = tool.matches(':dir(rtl)')
      ? ['ArrowRight', 'ArrowLeft']
      : ['ArrowLeft', 'ArrowRight'];
    if (key === 'Escape') this.#pending = 'focus';
    else if (key === 'ArrowUp' || key === sideways[0])
      (tool.previousElementSibling as HTMLElement)?.focus();
    else if (key === 'ArrowDown' || key === sideways[1])
      (tool.nextElementSibling as HTMLElement)?.focus();
    else return false;
    return true;
  }

  #scriptKey(event: KeyboardEvent): boolean {
    const { key, code } = event;
    const target = event.target as HTMLElement;
    const root = this.#root.value as HTMLElement;
    const by = key === 'ArrowUp' ? -1 : key === 'ArrowDown' ? 1 : 0;
    const typing = target.matches('input');
    if (!target.matches('[data-path]')) return false;
    if (event.ctrlKey || event.metaKey) {
      if (code !== 'KeyZ' && code !== 'KeyY') return false;
      this.travel(code === 'KeyY' || event.shiftKey ? 'redo' : 'undo');
    } else if (key === 'Enter' || (key === ' ' && !typing)) {
      root.querySelector<HTMLElement>('.tool')?.focus();
      return true;
    } else if (!typing && /^[\p{Nd}-]$/u.test(key)) {
      // The key goes on into the block's first number.
      target.querySelector<HTMLElement>(':scope > .head input[data-slot=value]')?.focus();
      return false;
    } else if (by && event.altKey) this.#shift(by);
    else if (by) {
      const lines = [...root.querySelectorAll<HTMLElement>('[data-line]')].map(({ dataset }) =>
        pathOf(dataset.path),
      );
      const here = lines.findLastIndex((line) => isWithin(this.script.path, line));
      this.script.path = lines[here + by] ?? lines[here];
    } else if ((key === 'Delete' || key === 'Backspace') && !typing)
      this.#remove(this.#chosenBlock());
    else return false;
    this.#pending = 'focus';
    return true;
  }
}

/** Scrolls the program, and never the page around it. */
function reveal(node: Element): void {
  const script = node.closest('.script') as HTMLElement;
  const [box, room] = [node.getBoundingClientRect(), script.getBoundingClientRect()];
  script.scrollTop += Math.min(box.top - room.top - 8, Math.max(0, box.bottom + 24 - room.bottom));
}
