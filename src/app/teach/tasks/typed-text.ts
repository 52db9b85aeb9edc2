import { html, nothing } from 'lit';

/** Up to white space or a quote, without the punctuation of the sentence around it. */
const ADDRESS = /(https?:\/\/[^\s<>"“”«»]*[^\s<>"“”«».,;:!?)\]'’。，、])/i;

/** A teacher's words as text, in which web addresses open in a new tab. */
export function typedText(text = ''): unknown {
  if (!text.trim()) return nothing;
  const parts = text
    .split(ADDRESS)
    .map((part, n) =>
      n % 2 ? html`<a href=${part} target="_blank" rel="noopener noreferrer">${part}</a>` : part,
    );
  // prettier-ignore
  return html`<p class="typed" dir="auto">${parts}</p>`;
}
