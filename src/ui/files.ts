import { html, type TemplateResult } from 'lit';
import { icon, OPEN } from './icons.js';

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

/** A listener for both `dragover` and `drop`. */
export function onFileDrop(take: (files: File[]) => unknown): (event: DragEvent) => void {
  return (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
}
