/** A teacher's words on a page. They become templates, never HTML, so any security policy allows them. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Token } from 'markdown-it';
import type { Task } from '../../../classroom/tasks/kinds.js';
import { highlighted } from '../../../coding/editor/highlight.js';
import { readAloud } from '../../../shell/language/read-aloud.js';
import type { Page } from '../../frame/page.js';
import { plainText, tokensOf } from './markdown.js';

const PYTHON = /^(py|python3?)?$/i;

function enclosed(token: Token, inside: unknown[]): unknown {
  switch (token.type) {
    case 'paragraph_open':
      return token.hidden ? html`<span>${inside}</span>` : html`<p dir="auto">${inside}</p>`;
    case 'heading_open':
      return html`<h2 dir="auto">${inside}</h2>`;
    case 'bullet_list_open':
      // prettier-ignore
      return html`<ul dir="auto">${inside}</ul>`;
    case 'ordered_list_open':
      // prettier-ignore
      return html`<ol dir="auto">${inside}</ol>`;
    case 'list_item_open':
      return html`<li value=${token.attrGet('value') ?? nothing}>${inside}</li>`;
    case 'strong_open':
      return html`<strong>${inside}</strong>`;
    case 'em_open':
      return html`<em>${inside}</em>`;
    case 'link_open':
      // prettier-ignore
      return html`<a href=${token.attrGet('href')} target="_blank" rel="noopener noreferrer">${inside}</a>`;
    default:
      return inside;
  }
}

function single({ type, content, info }: Token): unknown {
  if (type === 'code_inline') return html`<code dir="ltr">${content}</code>`;
  if (type !== 'fence') return content;
  const code = content.trimEnd();
  const shown = PYTHON.test(info.trim()) ? highlighted(code) : code;
  return html`<pre dir="ltr" tabindex="0"><code>${shown}</code></pre>`;
}

/** Takes tokens off the front, up to the one that closes what they are in. */
function contentOf(tokens: Token[]): unknown[] {
  const parts: unknown[] = [];
  for (let token = tokens.shift(); token && token.nesting >= 0; token = tokens.shift()) {
    parts.push(token.nesting ? enclosed(token, contentOf(tokens)) : single(token));
  }
  return parts;
}

/** A prompt, instructions or a hint. Web addresses open in a new tab. */
export function typedText(text = '', plain = false): unknown {
  return text.trim() ? html`<div class="prose">${contentOf(tokensOf(text, plain))}</div>` : nothing;
}

/** For a pupil, who can have it read aloud. */
export function spokenText(page: Page, text = '', plain = false): unknown {
  if (!text.trim()) return nothing;
  return html`<div class="said">
    ${typedText(text, plain)}${readAloud(plainText(text, plain), page.locale)}
  </div>`;
}

function pictureOf({ data, text }: NonNullable<Task['picture']>): TemplateResult {
  const enlarge = (event: Event): void => {
    const frame = event.currentTarget as HTMLElement;
    frame.setAttribute('aria-pressed', String(frame.getAttribute('aria-pressed') !== 'true'));
  };
  const shrink = (event: KeyboardEvent | FocusEvent): void => {
    if ('key' in event && event.key !== 'Escape') return;
    (event.currentTarget as HTMLElement).setAttribute('aria-pressed', 'false');
  };
  return html`<button
    type="button"
    class="task-picture"
    aria-pressed="false"
    @click=${enlarge}
    @keydown=${shrink}
    @blur=${shrink}
  >
    <img src=${data} alt=${text} />
  </button>`;
}

/** A task's prompt with its picture, which a press enlarges. */
export function promptOf({ prompt, plain, picture }: Task): unknown {
  return [typedText(prompt, plain), picture ? pictureOf(picture) : nothing];
}
