import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { button } from './button.js';
import { CLOSE } from './icons.js';

interface Sheet {
  title: string;
  /** Called on every update of the element, so that it can show changing state. */
  body(): unknown;
  /** From `onFileDrop`. */
  drop?(event: DragEvent): void;
}

/** The element's one modal dialog. Nothing of it is in the page while it is closed. */
export class Dialogs implements ReactiveController {
  readonly #host: ReactiveElement;
  #sheet?: Sheet;
  /** Escape closes the dialog before its event comes. An update in between must not show it again. */
  #shown?: { sheet?: Sheet; dialog: HTMLDialogElement };

  constructor(host: ReactiveElement) {
    (this.#host = host).addController(this);
  }

  get isOpen(): boolean {
    return !!this.#sheet;
  }

  open(title: string, body: () => unknown, drop?: Sheet['drop']): void {
    this.#sheet = { title, body, drop };
    this.#host.requestUpdate();
  }

  readonly close = (): void => {
    this.#element()?.close();
    this.#sheet = undefined;
    this.#host.requestUpdate();
  };

  render(closeLabel: string): unknown {
    if (!this.#sheet) return nothing;
    const { drop } = this.#sheet;
    return html`<dialog
      aria-labelledby="sheet"
      @close=${this.#closedByBrowser}
      @dragover=${drop}
      @drop=${drop}
    >
      <header role="none">
        <h2 id="sheet">${this.#sheet.title}</h2>
        ${button({ label: closeLabel, icon: CLOSE, look: 'bare', run: this.close })}
      </header>
      ${this.#sheet.body()}
    </dialog>`;
  }

  hostUpdated(): void {
    const dialog = this.#sheet && this.#element();
    if (!dialog?.isConnected) return;
    const isNew = this.#shown?.sheet !== this.#sheet || this.#shown?.dialog !== dialog;
    this.#shown = { sheet: this.#sheet, dialog };
    if (isNew && !dialog.open) dialog.showModal();
  }

  hostDisconnected(): void {
    if (this.#sheet) this.close();
  }

  /** The event comes late, when the next dialog may be open already. */
  readonly #closedByBrowser = ({ target }: Event): void => {
    const dialog = this.#element();
    if (target === dialog && !dialog?.open) this.close();
  };

  #element(): HTMLDialogElement | null {
    return this.#host.renderRoot.querySelector('dialog');
  }
}
