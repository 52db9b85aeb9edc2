/** What each kind of task supplies to the lesson editor. */
import { html, type TemplateResult } from 'lit';
import type { Task } from '../../../classroom/tasks/kinds.js';
import type { Page } from '../../frame/page.js';

/** The task in the form. Changes are kept as a draft. */
export interface Editing<T> {
  readonly task: T;
  change(changes: Partial<T>): void;
  /** For a change that needs other fields. */
  reopen(changes: Partial<T>): void;
}

export interface Fields<T> {
  /** Lays out the kind's own fields between the form's. */
  render(above: unknown, below: unknown): unknown;
  /** Why the task cannot be set as it stands; an empty text where the preview says why. */
  obstacle?(): string | undefined;
  /** The task, once a preview has settled. Nothing if that was refused. */
  settled?(): Promise<T | undefined>;
}

export interface TaskForm<T> {
  blank(id: string): T;
  /** The task to offer after this one, if it should keep some of its settings. */
  next?(last: T): T;
  /** A task of another kind as one of this, where all that was typed for it can stay. */
  from?(other: Task): T | undefined;
  fields(page: Page, editing: Editing<T>): Promise<Fields<T>> | Fields<T>;
}

/** The form's sheet, with a preview beside it. */
export function formSheet(fields: unknown[], preview?: unknown): TemplateResult {
  if (!preview) return html`<div class="sheet">${fields}</div>`;
  return html`<div class="picker">
    <div class="sheet">${fields}</div>
    <div class="shown">${preview}</div>
  </div>`;
}
