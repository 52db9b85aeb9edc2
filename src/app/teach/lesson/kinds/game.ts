import { nothing } from 'lit';
import { hidesAnswer } from '../../../../core/engine/stars.js';
import { parseOptions } from '../../../../core/options.js';
import type { GameEnd } from '../../../../shell/element/events.js';
import { CARDS, gameName, type AnyDefinition, type AnyGame } from '../../../frame/catalogue.js';
import { PASS_BY, type Attempt, type TaskOf } from '../../codes/shapes.js';
import { wordsOf } from '../../../frame/page-parts.js';
import { createTag } from '../../../frame/tags.js';
import { Replay } from '../../../play/share/replay.js';
import type { StoredAttempt } from '../collections.js';
import { ownSeed, type Mark } from '../marks.js';
import { boardPicker, dealAgain, loadGame, optionsOf } from './board-picker.js';
import { countField, menuField, tickField } from '../../../../ui/fields.js';
import { gameChecker, ReportedMatch } from './game-check.js';
import type { Desk, Kind, Playing } from './kind.js';

type GameTask = TaskOf<'game'>;

const PLAYABLE = CARDS.filter((card) => !card.toy);
const PASS_RANGES = { par: [0, 999], score: [1, 1e6], stars: [1, 3] } satisfies Record<
  string,
  [number, number]
>;
const FIRST_PASS = { solved: 0, par: 2, score: 5, stars: 2 };

/** A mode that only explores has no moves, so there would be nothing to check. */
const isAimless = (game: AnyGame): boolean => !game.history.length && !game.legalMoves().length;

/** `par` is what the pupil's device had found. Without it, only the moves are known. */
function markOf(
  game: AnyDefinition,
  task: GameTask,
  puzzle: string,
  attempt: Attempt,
  par?: number | null,
): Mark {
  const match = new ReportedMatch(game, task, puzzle, attempt);
  for (const move of attempt.moves) match.log.push(move);
  if (par)
    Object.assign(match, { par: { moves: Array(par).fill(''), proven: false }, parSettled: true });
  return match.mark;
}

async function play({ page, lesson, task, index, work }: Desk<GameTask>): Promise<Playing> {
  const { tag, options, puzzle, hints, own } = task;
  const seed = (): string => ownSeed(lesson, index, work.name, work.deal(index));
  const { element, show } = await createTag(page, tag, {
    ...options,
    ...(own ? { seed: seed() } : { puzzle }),
    hints: hints ? 'on' : 'off',
    controls: 'minimal',
    save: work.slot(index),
  });
  const game = element.definition as AnyDefinition;
  const values = parseOptions(game.rules.options, options);
  const measure = game.rules.measure?.(values);
  if (own && hidesAnswer(game.rules, values))
    element.provide({ retry: () => work.dealAgain(index) });

  const soFar = (): Attempt => {
    const { id, ...played } = element.playedSoFar;
    return { ...played, solved: false, number: work.tried(index, id), deal: work.deal(index) };
  };
  /** Numbers to compare in order, the greater being the better attempt by the game's own measure. */
  const merits = (attempt: StoredAttempt): number[] => {
    const mark = markOf(game, task, attempt.puzzle ?? puzzle, attempt, attempt.par);
    const cost = measure === 'time' ? mark.time : (mark.count ?? 0);
    const score = measure === 'score' ? (mark.score ?? 0) : 0;
    const honest = !game.rules.spoils || own || (mark.number ?? 1) === 1;
    return [
      mark.passed,
      score,
      mark.solved,
      mark.solved && honest,
      mark.solved ? -cost : 0,
      -mark.hints,
    ].map(Number);
  };
  element.addEventListener('game-move', () => work.playing(index, soFar()));
  element.addEventListener('game-end', ({ detail }: CustomEvent<GameEnd>) => {
    work.finish(index, markOf(game, task, element.puzzle, soFar(), detail.par), merits);
  });
  return {
    body: () => (own ? Object.assign(show(), { seed: seed() }) : show()),
    focus: () => void element.ready.then(() => element.focus()),
  };
}

export const game: Kind<GameTask> = {
  blank: () => ({ tag: PLAYABLE[0].tag, options: {}, puzzle: '', hints: true }),
  load: loadGame,
  tag: ({ tag }) => tag,
  name: (page, { tag }) => gameName(page, tag),

  details(page, task) {
    const t = wordsOf(page);
    const { hints, own, pass } = task;
    const passing = pass && pass.by !== 'solved' && t(`passes.${pass.by}`, { n: pass.n });
    return [optionsOf(page, task), !hints && t('noHints'), own && t('ownPuzzle'), passing];
  },

  async fields(page, draft) {
    const t = wordsOf(page);
    const picker = await boardPicker(page, PLAYABLE, draft.task, draft.change);
    const own = (): unknown[] => {
      const { hints, own, pass = { by: 'solved', n: 0 } } = draft.task;
      const ways = PASS_BY.map((by) => [by, t(`pass.${by}`)] as const);
      return [
        dealAgain(page, picker),
        tickField(t('allowHints'), hints, (hints) => draft.change({ hints })),
        tickField(t('ownPuzzle'), own, (own) => draft.change({ own })),
        menuField(t('passWhen'), ways, pass.by, (by) =>
          draft.change({ pass: { by, n: FIRST_PASS[by] } }),
        ),
        pass.by === 'solved'
          ? nothing
          : countField(t(`passNeeds.${pass.by}`), pass.n, PASS_RANGES[pass.by], (n) =>
              draft.change({ pass: { ...pass, n } }),
            ),
      ];
    };
    return {
      render: (above, below) => picker.render([own(), below], nothing, above),
      obstacle() {
        if (picker.state !== 'valid') return picker.state === 'refused' ? '' : undefined;
        const { rules, solver } = picker.element.definition as AnyDefinition;
        const by = draft.task.pass?.by;
        if ((by === 'par' && !solver.par) || (by === 'score' && !rules.score))
          return t(`lacks.${by}`);
        return isAimless(picker.element) ? t('aimless') : undefined;
      },
      settled: async () => (await picker.settled()) && draft.task,
    };
  },

  play,
  checker: gameChecker,

  summary(page, _, { count = 0, par, score }) {
    const t = wordsOf(page);
    if (typeof score === 'number') return `${t('score')} ${score}`;
    return par ? t('againstPar', { n: count, par }) : t('moveCount', { n: count });
  },

  async review(page, task, { puzzle = task.puzzle, moves }) {
    const replay = await Replay.open(page, { ...task, puzzle }, moves);
    return () => replay.render();
  },
};
