/** What a tag says beside a running program. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Text } from '../../compiled/en/python-game.js';
import type { Translate } from '../../core/text.js';
import type { Locale } from '../../shell/language/locale.js';
import { button, type Action } from '../../ui/button.js';
import { STOP } from '../../ui/icons.js';
import { mainOf } from '../project/project-data.js';
import type { Launcher } from '../run/launcher.js';
import type { LineNote } from '../run/news.js';
import type { Run } from '../run/run.js';
import type { Fault } from '../runtime/fault.js';
import { faultPanel, placeOf, pythonStatePanel, saidAt } from '../runtime/panels.js';
import { pythonSource } from '../runtime/source.js';
import { endPanel } from './ending.js';
import { variableList } from './variables.js';

/** What a tag with an editor can do about a mistake. */
export interface Fixer {
  /** A file's text, to be read and replaced. */
  text(file: string): { text: string } | undefined;
  /** Buttons that supply what is missing. */
  offer(fault: Fault): unknown;
}

/** Python's progress, a mistake or a game's ending. */
export function messageOf(
  locale: Locale,
  t: Translate<Text>,
  { run, launched, starting }: Launcher,
  again: Action,
  fixer?: Fixer,
): unknown {
  if (!run) {
    const unexplained = launched && !starting && pythonSource.state === 'ready';
    return unexplained ? button(again) : pythonStatePanel(locale.text, again.run);
  }
  const { prompt } = run.facts;
  const fault = prompt?.fault ?? run.fault;
  if (fault) {
    if (run.past) return nothing;
    const main = mainOf(launched?.sources ?? {});
    return faultPanel(locale, fault, fixer?.text(fault.file), main, fixer?.offer(fault));
  }
  const hasEnding = run.status !== 'playing' && (run.game || run.status !== 'draw');
  return hasEnding && !run.past ? endPanel(locale, t, run, again) : nothing;
}

/** Given `stop`, a program that goes on and on has a button for it. */
export function notesOf(
  locale: Locale,
  t: Translate<Text>,
  run: Run | undefined,
  main: string,
  stop?: () => unknown,
): unknown {
  const { reading, noted, busy, cannotPause } = run?.facts ?? {};
  const note = (about: LineNote, action?: Action): TemplateResult =>
    html`<div class="warning said">
      ${saidAt(locale, locale.text(placeOf(about, main)), t(`note.${about.kind}`, about.params))}
      ${action ? button(action) : nothing}
    </div>`;
  return [
    reading?.notes.map((about) => note(about)),
    noted?.map((about) => note(about)),
    busy ? note(busy, stop && { label: t('stop'), icon: STOP, run: stop }) : nothing,
    cannotPause ? html`<p class="warning">${t('fault.oldBrowser')}</p>` : nothing,
  ];
}

/** The variables are those of a program that stands `still`. */
export function variablesPane(
  t: Translate<Text>,
  run: Run | undefined,
  still: boolean,
): TemplateResult {
  const all = Object.entries((still && run?.facts.moment?.variables) || {});
  // Lists and objects come last, where they push nothing else out of sight.
  const isLarge = ([, value]: [string, string]): number => Number(/^[[({<]/.test(value));
  const variables = Object.fromEntries(all.sort((a, b) => isLarge(a) - isLarge(b)));
  const none = run?.spent ? '–' : t(still ? 'noVariables' : 'pauseToLook');
  return html`<section class="pane" role="group" tabindex="0" aria-labelledby="variables">
    <h2 id="variables">${t('variables')}</h2>
    ${all.length ? variableList(t('variables'), variables) : html`<p>${none}</p>`}
  </section>`;
}
