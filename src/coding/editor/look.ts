/** The editor in the product's colours. They follow the tokens, so one theme serves both. */
import { bidiIsolates, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { themed } from '../../ui/tokens.js';
import { TOKEN_STYLES } from './token-styles.js';

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const colours = HighlightStyle.define(TOKEN_STYLES);

const theme = EditorView.theme({
  '&': {
    height: '100%',
    borderRadius: 'inherit',
    background: 'var(--card)',
    color: 'var(--ink)',
    fontSize: 'var(--code-size, 16px)',
  },
  '&.cm-focused': { outline: '2px solid var(--focus)', outlineOffset: '-2px' },
  '.cm-scroller': {
    borderRadius: 'inherit',
    fontFamily: 'ui-monospace, "Noto Sans Mono", Consolas, monospace',
    lineHeight: '1.5',
  },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--well)', color: 'var(--soft)' },
  '.cm-lit': {
    background: themed(tint('accent', 28), tint('accent', 15)),
    boxShadow: 'inset 4px 0 var(--accent)',
  },
  '.cm-new': { background: tint('good', 12), boxShadow: 'inset 4px 0 var(--good)' },
  '.cm-wrong': { background: tint('bad', 14), boxShadow: 'inset 4px 0 var(--bad)' },
  '.cm-remark': {
    width: 'fit-content',
    maxWidth: 'min(30em, 70cqw)',
    padding: '4px 12px',
    border: '4px solid var(--card)',
    borderInlineStart: '6px solid var(--focus)',
    background: tint('focus', 14),
    font: '15px var(--font)',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  '.cm-placeholder': { color: 'var(--soft)' },
  '.cm-tooltip': {
    border: '1px solid var(--line)',
    borderRadius: '8px',
    background: 'var(--card)',
    color: 'var(--ink)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '6px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
});

/** Without isolates, a list of Arabic strings would read in the opposite order. */
export const look = [theme, syntaxHighlighting(colours), bidiIsolates()];
