/** What a programmer sees beneath the game. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../../../compiled/en/python-game.js';
import type { Translate } from '../../../core/text.js';
import type { Run } from '../../run/run.js';

/** Laying out more than this in every frame would slow a program that prints in `update`. */
const OUTPUT_SHOWN = 4000;

export function consolePane(t: Translate<Text>, output: string): TemplateResult {
  return html`<section class="pane">
    <h2 id="console">${t('console')}</h2>
    <div class="console" role="group" tabindex="0" aria-labelledby="console">
      ${output ? html`<pre dir="ltr">${output.slice(-OUTPUT_SHOWN)}</pre>` : html`<p>${t('noOutput')}</p>`}
    </div>
  </section>`;
}

/** The variables are those of a program that stands still. */
export function inspector(
  t: Translate<Text>,
  run: Run | undefined,
  moving: boolean,
): TemplateResult {
  const rows = Object.entries(run?.variables ?? {}).map(
    ([name, value]) => html`<div><b>${name}</b> = ${value}</div>`,
  );
  return html`<div class="inspector">
    ${consolePane(t, run?.output ?? '')}
    <section class="pane">
      <h2 id="variables">${t('variables')}</h2>
      <div role="group" tabindex="0" aria-labelledby="variables">
        ${moving ? html`<p>${t('pauseToLook')}</p>` : nothing}
        <code dir="ltr">${moving ? nothing : rows}</code>
      </div>
    </section>
  </div>`;
}
