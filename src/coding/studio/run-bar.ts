/** Run, Stop and Check, and the button that turns a narrow tag from the code to the result. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../../compiled/en/python-studio.js';
import type { Translate } from '../../core/text.js';
import { button } from '../../ui/button.js';
import { CHECK, CODE, PLAY, SCREEN, STOP } from '../../ui/icons.js';
import type { Checking } from './checking.js';

export type Half = 'code' | 'result';

interface Bar {
  half: Half;
  /** A program is starting or running. */
  busy: boolean;
  checking: Checking;
  run(): unknown;
  stop(): unknown;
  check(): unknown;
  show(half: Half): void;
}

export function runBar(t: Translate<Text>, bar: Bar): TemplateResult {
  const { checks, running } = bar.checking;
  const stop = { label: t('stop'), icon: STOP, disabled: !bar.busy && !running, run: bar.stop };
  const check = { label: t('checkIt'), icon: CHECK, disabled: running, run: bar.check };
  const turn =
    bar.half === 'code'
      ? { label: t('toResult'), icon: SCREEN, run: () => bar.show('result') }
      : { label: t('toCode'), icon: CODE, run: () => bar.show('code') };
  return html`<div class="run" part="toolbar">
    ${button({ label: t('run'), icon: PLAY, look: 'primary', run: bar.run })}
    ${button({ ...stop, look: checks.length ? 'bare' : 'shrinks' })}
    ${checks.length ? button({ ...check, look: 'check' }) : nothing}
    ${button({ ...turn, look: 'bare turn' })}
  </div>`;
}
