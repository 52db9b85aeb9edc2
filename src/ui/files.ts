import { html, type TemplateResult } from 'lit';
import { ENDINGS, type OwnFile } from '../core/endings.js';
import { fieldPhrase, showRefusal } from './callout.js';
import { hideDropTarget, showDropTarget } from './drop-target.js';
import { icon, OPEN } from './icons.js';
import { carriesFiles, claimed, spotOf } from './stray-drops.js';

/** A byte-order mark wins over `encoding`. Check `file.size` against your limit first. */
export function readText(file: Blob, encoding?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** For a known type, some browsers would add that type's ending to Recess's own. */
export function downloadOwn(name: string, kind: OwnFile, content: BlobPart): void {
  download(name + ENDINGS[kind], content, 'application/octet-stream');
}

export function fileButton(
  label: string,
  accept: string,
  take: (files: File[]) => unknown,
  multiple = false,
): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Cleared, so that choosing the same file again is a change too.
    input.value = '';
    if (files.length) take(files);
  };
  return html`<label class="btn">
    ${icon(OPEN)}<span>${label}</span>
    <input class="unseen" type="file" accept=${accept} ?multiple=${multiple} @change=${change} />
  </label>`;
}

export interface DropOptions {
  /** Several files may come at once. */
  multiple?: boolean;
  /** While this is false, it takes no file. */
  when?(): unknown;
}

/** A listener for both `dragover` and `drop`, which makes its element a drop target. */
export function onFileDrop(
  take: (files: File[]) => unknown,
  { multiple = false, when = () => true }: DropOptions = {},
): (event: DragEvent) => void {
  return (event) => {
    const { dataTransfer } = event;
    if (!dataTransfer || !carriesFiles(event) || claimed.has(event)) return;
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    if (!when()) return;
    claimed.add(event);
    if (event.type !== 'drop') return showDropTarget(event, multiple);
    hideDropTarget();
    const files = [...dataTransfer.files];
    const hasFolder = [...dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    const refuse = (key: 'drop.folder' | 'drop.onlyOne'): void =>
      showRefusal(event.composedPath()[0] as Element, fieldPhrase(key), spotOf(event));
    if (hasFolder) refuse('drop.folder');
    else if (files.length > 1 && !multiple) refuse('drop.onlyOne');
    else if (files.length) take(files);
  };
}
