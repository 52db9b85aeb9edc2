import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';

export const variableStyles = css`
  .variables {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font: var(--variable-size, 13px) / 1.3 var(--mono);

    div {
      display: flex;
      align-items: start;
      border: 1px solid var(--line);
      border-radius: 10px;
      background: var(--card);
    }

    dt {
      padding: 3px 8px;
      border-radius: 9px;
      background: #ffa3b8;
      color: #2a2140;
      font-weight: 700;
    }

    dd {
      padding: 3px 8px;
      border-radius: 9px;
      overflow-wrap: anywhere;
      animation: changed 0.6s;
    }
  }

  @keyframes changed {
    from {
      background: color-mix(in srgb, #ffc53d 45%, transparent);
    }
  }
`;

export function variableList(label: string, variables: Record<string, string>): unknown {
  const entries = Object.entries(variables);
  // A new element for a new value, so that it glows for a moment.
  const variable = ([name, value]: [string, string]): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      ${keyed(value, html`<dd>${value}</dd>`)}
    </div>`;
  if (!entries.length) return nothing;
  return html`<dl class="variables" dir="ltr" aria-label=${label}>
    ${repeat(entries, ([name]) => name, variable)}
  </dl>`;
}
