import { html, unsafeCSS, type TemplateResult } from 'lit';
import styles from './badge.css?inline';
import { icon } from './icons.js';

export const badgeStyles = unsafeCSS(styles);

export function badge(path: string, text: string): TemplateResult {
  return html`<span class="badge">${icon(path)}${text}</span>`;
}
