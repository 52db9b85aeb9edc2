/** Chromium inserts plain text a line at a time, which would take minutes for a large maze. */
const MANY_LINES = 200;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Replaces a box's text as a paste would: within its limit, and so that Ctrl+Z takes it back. */
export function typeOver(box: HTMLTextAreaElement, text: string): void {
  const data = text.replace(/\r\n?/g, '\n');
  box.focus();
  box.select();
  const asking = new InputEvent('beforeinput', { inputType: 'insertText', data, cancelable: true });
  if (!box.dispatchEvent(asking)) return;
  const isLong = data.split('\n', MANY_LINES).length === MANY_LINES;
  // Nothing else adds to a field's undo history.
  const isIn = isLong && document.execCommand('insertHTML', false, escaped(data));
  if (!isIn) document.execCommand('insertText', false, data);
  box.setSelectionRange(0, 0);
  box.scrollTo(0, 0);
  box.dispatchEvent(new Event('change', { bubbles: true }));
}
