/** A field's limit. The browser's own `maxlength` cuts a paste short and says nothing. */
import { noChange } from 'lit';
import { Directive, directive, type ElementPart, type PropertyPart } from 'lit/directive.js';
import type { Phrase } from '../core/text.js';
import { dismissRefusal, fieldPhrase, showRefusal } from './callout.js';

type Control = HTMLInputElement | HTMLTextAreaElement;

/** For a box that holds a list. */
export interface Entries {
  most: number;
  of(text: string): readonly unknown[];
}

interface Snapshot {
  value: string;
  start: number | null;
  end: number | null;
}

/** The controls in which an input method is at work. */
const composing = new WeakSet<Element>();
/** Those of them that show more than they have passed on. */
const heldBack = new WeakSet<Element>();

export const tooLong = (max: number): Phrase => fieldPhrase('field.tooLong', { max });

function snapshotOf({ value, selectionStart, selectionEnd }: Control): Snapshot {
  return { value, start: selectionStart, end: selectionEnd };
}

/** What the control would hold with `text` at its cursor. */
function withText(control: Control, text: string, replacesSelection: boolean): string {
  const { value, selectionStart, selectionEnd } = control;
  const start = selectionStart ?? value.length;
  const end = replacesSelection ? (selectionEnd ?? start) : start;
  const lines = text.replace(/\r\n?/g, '\n');
  const added = control instanceof HTMLInputElement ? lines.replace(/^\n+|\n+$/g, '') : lines;
  return value.slice(0, start) + added + value.slice(end);
}

/** What an edit puts in place of the selection, where that is known beforehand. */
function insertedBy({ inputType, data, dataTransfer, isComposing }: InputEvent): string {
  if (inputType === 'insertLineBreak') return '\n';
  if (isComposing || !/^insert(Text|FromPaste)$/.test(inputType)) return '';
  return data ?? dataTransfer?.getData('text/plain') ?? '';
}

class Limit extends Directive {
  #control?: Control;
  #max = Infinity;
  #entries?: Entries;
  /** As it was when the edit began. */
  #before?: Snapshot;

  render(_max: number, _entries?: Entries): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [max, entries]: [number, Entries?]): unknown {
    [this.#max, this.#entries] = [max, entries];
    if (!this.#control) this.#guard((this.#control = element as Control));
    return noChange;
  }

  /** Capturing listeners come before the control's own, which then never hear of a refused edit. */
  #guard(control: Control): void {
    const on = (type: string, listener: (event: Event) => void): void =>
      control.addEventListener(type, listener, true);
    const remember = (): void => {
      if (!composing.has(control)) this.#before = snapshotOf(control);
    };
    // Putting the old text back, which is left for other edits, ends the field's undo history.
    const prevent = (event: Event, text: string, replacesSelection: boolean): void => {
      const excess = text && this.#excess(withText(control, text, replacesSelection));
      if (!excess || !event.cancelable || composing.has(control)) return;
      event.preventDefault();
      showRefusal(control, excess);
    };
    // Autofill and a list of suggestions may change the text with no `beforeinput`.
    on('focus', remember);
    on('beforeinput', (event) => {
      // A composition that a new value broke off has no end of its own.
      if ((event as InputEvent).isComposing === false) composing.delete(control);
      remember();
      prevent(event, insertedBy(event as InputEvent), true);
    });
    // By the time of its `beforeinput`, dragged text has left the field that it came from.
    let isSource = false;
    on('dragstart', () => (isSource = true));
    on('dragend', () => (isSource = false));
    on('drop', (event) => {
      const { dataTransfer } = event as DragEvent;
      if (isSource || !dataTransfer || dataTransfer.files.length) return;
      remember();
      prevent(event, dataTransfer.getData('text/plain'), false);
    });
    on('input', (event) => {
      heldBack.delete(control);
      const excess = this.#excess(control.value);
      if (!excess) {
        if (control.value !== this.#before?.value) dismissRefusal();
        return remember();
      }
      event.stopImmediatePropagation();
      // The letters that spell a Chinese or Japanese word may be more than the word has.
      if (composing.has(control)) heldBack.add(control);
      else this.#refuse(control, excess);
    });
    on('compositionstart', () => {
      remember();
      composing.add(control);
    });
    on('compositionend', () => {
      composing.delete(control);
      heldBack.delete(control);
      const excess = this.#excess(control.value);
      if (!excess) return remember();
      this.#restore(control);
      // The first letters may have fitted, and been passed on.
      control.dispatchEvent(new Event('input', { bubbles: true }));
      showRefusal(control, excess);
    });
  }

  /** A text that is past the limit already may change, as long as it does not grow. */
  #excess(text: string): Phrase | undefined {
    const [before, entries] = [this.#before?.value ?? '', this.#entries];
    if (text.length > Math.max(this.#max, before.length)) return tooLong(this.#max);
    if (entries && entries.of(text).length > Math.max(entries.most, entries.of(before).length)) {
      return fieldPhrase('field.tooMany', { max: entries.most });
    }
    return undefined;
  }

  #restore(control: Control): void {
    const { value = '', start = 0, end = 0 } = this.#before ?? {};
    control.value = value;
    control.setSelectionRange(start, end);
  }

  #refuse(control: Control, excess: Phrase): void {
    this.#restore(control);
    showRefusal(control, excess);
  }
}

/** `<input ${limit(40)} />` refuses, with a message, an edit that would pass 40 characters. */
export const limit = directive(Limit);

class LiveText extends Directive {
  render(text: string): unknown {
    return text;
  }

  override update({ element }: PropertyPart, [text]: [string]): unknown {
    const control = element as Control;
    if (!heldBack.has(control) && control.value !== text) control.value = text;
    return noChange;
  }
}

/** Lit's `live` for the `.value` of a control with a `limit`. It lets an input method finish. */
export const liveText = directive(LiveText);
