import type { PupilWork } from '../../../../classroom/pupils/work-store.js';
import { rated } from '../../../../classroom/tasks/game/marking.js';
import { ownSeed, type GameTask } from '../../../../classroom/tasks/game/model.js';
import type { CheckedAttempt, RatedAttempt } from '../../../../classroom/tasks/shapes.js';
import { hidesAnswer } from '../../../../core/engine/stars.js';
import { parseOptions } from '../../../../core/options.js';
import type { GameEnd } from '../../../../shell/element/events.js';
import { gameName } from '../../../frame/catalogue.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import { createTag } from '../../../frame/tags.js';
import { loadGame, optionsOf } from '../boards.js';
import type { Playing, TaskView } from '../task-view.js';

async function play(page: Page, task: GameTask, work: PupilWork): Promise<Playing> {
  const { tag, options, puzzle, hints, own } = task;
  const { rules } = await loadGame(task);
  const save = work.claimSlot(task);
  const seed = (): string => ownSeed(work.now.lesson.id, work.now.name, work.on(task));
  const soFar = (): RatedAttempt => {
    const { id, ...played } = element.playedSoFar;
    const { deal, dealtTo, tried } = work.on(task);
    const number = tried.indexOf(id) + 1 || tried.length + 1;
    return { ...played, solved: false, number, ...(own && { deal, dealtTo }) };
  };
  const endings = new Map<string, CheckedAttempt>();
  // The end card asks at every render, and rating replays the whole game.
  const ending = ({ par }: GameEnd): CheckedAttempt => {
    const attempt = { ...soFar(), par };
    const key = JSON.stringify(attempt);
    if (!endings.has(key)) endings.set(key, rated(rules, task, attempt));
    return endings.get(key) as CheckedAttempt;
  };
  const isSecret = own && hidesAnswer(rules, parseOptions(rules.options, options));
  const { element, show } = await createTag(
    page,
    tag,
    {
      ...options,
      ...(own ? { seed: seed() } : { puzzle }),
      hints: hints ? 'on' : 'off',
      controls: 'minimal',
      save,
    },
    {
      visitor: work.isVisitors,
      retry: isSecret ? () => work.dealAgain(task) : undefined,
      shortfall: (end) => (ending(end).passed ? undefined : wordsOf(page)('notPassedYet')),
    },
  );
  element.addEventListener('game-move', () => {
    if (element.countsAsTry) work.tried(task, element.playedSoFar.id);
    work.playing(task, soFar());
  });
  element.addEventListener('game-end', ({ detail }) => {
    work.finish(task, ending(detail), (old) => rated(rules, task, old));
  });
  return {
    body: () => (own ? Object.assign(show(), { seed: seed() }) : show()),
    focus: () => void element.ready.then(() => element.focus()),
  };
}

export const gameView: TaskView<GameTask> = {
  load: loadGame,
  tag: ({ tag }) => tag,
  name: (page, { tag }) => gameName(page, tag),

  details(page, task) {
    const t = wordsOf(page);
    const { hints, own } = task;
    return [optionsOf(page, task), !hints && t('noHints'), own && t('ownPuzzle')];
  },

  passMark: (page, { pass }) =>
    pass && pass.by !== 'solved' ? wordsOf(page)(`passes.${pass.by}`, { n: pass.n }) : undefined,

  play,

  summary(page, _, { moves, count = moves.length, par, score }) {
    const t = wordsOf(page);
    if (typeof score === 'number') return `${t('score')} ${score}`;
    return par ? t('againstPar', { n: count, par }) : t('moveCount', { n: count });
  },

  figures: {
    solved: ({ solved }) => Number(solved),
    moves: ({ count }) => count,
    par: ({ par }) => par,
    score: ({ score }) => score,
    hints: ({ hints }) => hints,
    seconds: ({ time }) => Math.round(time / 1000),
    attempts: ({ tries = 1 }) => tries,
  },

  async review(page, task, { puzzle = task.puzzle, moves }) {
    const { Replay } = await import('../../../play/share/replay.js');
    const replay = await Replay.open(page, { ...task, puzzle }, moves);
    return () => replay.render();
  },
};
