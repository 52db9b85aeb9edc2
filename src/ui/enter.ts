/**
 * A field's `keydown` listener for Enter. The key does nothing else: its own click would land on
 * whichever button gets the focus next. A held key is one press.
 */
export function whenEnter(run: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) run();
  };
}
