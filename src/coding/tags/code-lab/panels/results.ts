/** What a run shows beside the board: variables, printed text, and how it ended. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { faultPanel } from '../../../runtime/panels.js';
import { button, type Action } from '../../../../ui/button.js';
import type { Challenge } from '../../../challenges/family.js';
import type { Verdict } from '../../../checks/judge.js';
import type { Session } from '../session.js';
import type { Words } from '../words.js';
import { star, starRow } from './stars.js';
import { variableList } from '../../../player/variables.js';

/** With an `editor`, wrong signs can be fixed in one tap. */
export function lossPanel({ t, say }: Words, session: Session, editor?: { text: string }): unknown {
  const { loss, stale } = session;
  if (!loss?.why) return nothing;
  const line = stale ? 0 : loss.line;
  const fixer = editor && {
    get text(): string {
      return editor.text;
    },
    set text(text: string) {
      session.clear();
      editor.text = text;
    },
  };
  const panel = loss.fault
    ? faultPanel(say, { ...loss.fault, line }, fixer)
    : html`<p class="fault problem" role="alert">
        <span
          >${line ? html`<strong>${t('fault.line', { n: line })}</strong>` : nothing}
          ${say(loss.why)}</span
        >
      </p>`;
  return html`<div class=${stale ? 'stale' : ''}>${panel}</div>`;
}

export function watchPanel({ t }: Words, { playback }: Session): unknown {
  if (!playback) return nothing;
  const { output, moment } = playback;
  const toEnd = (box?: Element): void => queueMicrotask(() => box?.scrollTo(0, box.scrollHeight));
  return [
    variableList(t('variables'), moment.variables ?? {}),
    moment.variables ? nothing : html`<p class="soft">${t('notFollowed')}</p>`,
    output
      ? html`<pre
          class="output"
          part="output"
          dir="ltr"
          tabindex="0"
          role="group"
          aria-label=${t('output')}
          ${ref(toEnd)}
        >
${output}</pre>`
      : nothing,
  ];
}

/** The three stars and what each takes. With a verdict, also how the run did. */
export function targets(
  { t }: Words,
  { short, few }: Challenge,
  verdict?: Verdict,
): TemplateResult {
  const target = (text: string, most: number, mine?: number): TemplateResult =>
    html`<li>
      ${star(mine !== undefined && mine <= most)}<span
        >${text}${mine !== undefined && mine > most ? html` <em>${t('target.yours', { n: mine })}</em>` : nothing}</span
      >
    </li>`;
  return html`<ul class="aims">
    ${target(t('target.pass'), 0, verdict && 0)}
    ${target(t('target.short', { n: short }), short, verdict?.length)}
    ${target(t('target.few', { n: few }), few, verdict?.moves)}
  </ul>`;
}

/** With a `shortfall`, that is the heading, and the stars are left to the list of targets. */
export function winCard(
  words: Words,
  { exercise: { challenge } }: Session,
  verdict: Verdict,
  actions: Action[],
  shortfall?: string,
): TemplateResult {
  const { t, say } = words;
  return html`<section class="win" part="end">
    ${challenge && !shortfall ? starRow(words, verdict.stars) : nothing}
    <strong>${shortfall ?? say(verdict.message)}</strong>
    ${challenge ? targets(words, challenge, verdict) : html`<p>${t('moveCount', { n: verdict.moves })}</p>`}
    <div class="row">${actions.map(button)}</div>
  </section>`;
}
