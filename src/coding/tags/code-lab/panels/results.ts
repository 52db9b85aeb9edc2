/** What a run shows beside the board: variables, printed text, and how it ended. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { faultPanel, saidAt } from '../../../runtime/panels.js';
import { readAloud } from '../../../../shell/language/read-aloud.js';
import { button, type Action } from '../../../../ui/button.js';
import { blocksIn } from '../../../blocks/logic/block.js';
import { namesIn, pythonName } from '../../../blocks/logic/to-python.js';
import type { Note } from '../../../checks/runner.js';
import type { Verdict } from '../../../checks/judge.js';
import { inBlockWords } from '../block-words.js';
import type { Editors } from '../editors.js';
import type { Session } from '../session.js';
import type { Words } from '../words.js';
import { star, starRow } from './stars.js';
import { variableList } from '../../../player/variables.js';

/** In the Python editor, wrong signs can be fixed in one tap. */
export function lossPanel(
  { t, say, locale }: Words,
  session: Session,
  editors: Editors,
  spectated: boolean,
): unknown {
  const { loss, stale } = session;
  if (!loss?.why) return nothing;
  const { hidesPython, mode } = editors;
  const line = stale || hidesPython ? 0 : loss.line;
  const place = line ? t('fault.line', { n: line }) : '';
  const why = say(hidesPython ? inBlockWords(loss.why, loss.fault) : loss.why);
  const editor = mode === 'python' && !spectated ? editors.python : undefined;
  const fixer = editor && {
    get text(): string {
      return editor.text;
    },
    set text(text: string) {
      session.clear();
      editor.text = text;
    },
  };
  const panel =
    loss.fault && !hidesPython
      ? faultPanel(locale, { ...loss.fault, line }, fixer)
      : html`<div class="fault problem" role="alert">${saidAt(locale, place, why)}</div>`;
  const notes = editor && !stale ? (session.verdict?.notes ?? []) : [];
  const note = (about: Note): TemplateResult =>
    html`<div class="warning" role="status">
      ${saidAt(locale, t('fault.line', { n: about.line }), say(about.phrase))}
    </div>`;
  return html`<div class="loss ${stale ? 'stale' : ''}">${notes.map(note)}${panel}</div>`;
}

/** Those that the blocks name, without what their Python keeps for itself. */
function blockVariables(all: Record<string, string>, { current, dialect }: Editors): typeof all {
  const names = namesIn(current, dialect.specs, 'variable');
  const known = names.map((name) => [name, all[pythonName(name, dialect)]]);
  return Object.fromEntries(known.filter(([, value]) => value !== undefined));
}

export function watchPanel({ t }: Words, { playback }: Session, editors: Editors): unknown {
  if (!playback) return nothing;
  const { output, moment } = playback;
  const all = moment.variables ?? {};
  const toEnd = (box?: Element): void => queueMicrotask(() => box?.scrollTo(0, box.scrollHeight));
  return [
    variableList(t('variables'), editors.hidesPython ? blockVariables(all, editors) : all),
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

interface Aim {
  text: string;
  met: boolean;
  /** What the run took, where that was too much. */
  yours?: string;
}

/** The lines of a block program's Python that stand for no block: `def choose`, and an import. */
function linesWithoutBlock({ exercise, dialect }: Editors): number {
  const tools = blocksIn([...(exercise.challenge?.toolbox ?? [])]);
  return Number(!!dialect.params) + tools.filter(({ kind }) => dialect.specs[kind].imports).length;
}

function aimsOf({ t }: Words, editors: Editors, verdict?: Verdict): Aim[] {
  const { exercise, hidesPython } = editors;
  if (!exercise.challenge) return [];
  const { short, few } = exercise.challenge;
  const aim = (key: 'short' | 'blocks' | 'few', most: number, mine = NaN, unseen = 0): Aim => ({
    text: t(`target.${key}`, { n: most - unseen }),
    met: mine <= most,
    yours: mine > most ? t('target.yours', { n: mine - unseen }) : undefined,
  });
  return [
    { text: t('target.pass'), met: !!verdict },
    hidesPython
      ? aim('blocks', short, verdict?.length, linesWithoutBlock(editors))
      : aim('short', short, verdict?.length),
    aim('few', few, verdict?.moves),
  ];
}

/** The three stars and what each takes. With a verdict, also how the run did. */
export function targets(words: Words, editors: Editors, verdict?: Verdict): unknown {
  const aims = aimsOf(words, editors, verdict);
  const item = ({ text, met, yours }: Aim): TemplateResult =>
    html`<li>${star(met)}<span>${text}${yours ? html` <em>${yours}</em>` : nothing}</span></li>`;
  return aims.length
    ? html`<ul class="aims">
        ${aims.map(item)}
      </ul>`
    : nothing;
}

/** Marks are worked out again from stored programs, so this is advice and costs no star. */
function betterIdea({ t }: Words, { exercise, program }: Editors): string {
  const counts = /^\s*for .* in range\(/m.test(program) && !/^\s*while\b/m.test(program);
  return exercise.challenge?.anyLength && counts ? t('counted') : '';
}

/** With a `shortfall`, that is the heading, and the stars are left to the list of targets. */
export function winCard(
  words: Words,
  editors: Editors,
  verdict: Verdict,
  actions: Action[],
  shortfall?: string,
): TemplateResult {
  const { t, say, locale } = words;
  const { challenge } = editors.exercise;
  const heading = shortfall ?? say(verdict.message);
  const moves = t('moveCount', { n: verdict.moves });
  const missed = aimsOf(words, editors, verdict).flatMap(({ text, yours }) =>
    yours ? `${text} ${yours}` : [],
  );
  const idea = betterIdea(words, editors);
  const told = [heading, challenge ? t('stars', { n: verdict.stars }) : moves, ...missed, idea];
  return html`<section class="win" part="end">
    ${challenge && !shortfall ? starRow(words, verdict.stars) : nothing}
    <strong>${heading}</strong>
    ${challenge ? targets(words, editors, verdict) : html`<p>${moves}</p>`}
    ${idea ? html`<p class="idea">${idea}</p>` : nothing}
    <div class="row">${actions.map(button)}</div>
    ${readAloud(told.join('\n').trim(), locale)}
  </section>`;
}
