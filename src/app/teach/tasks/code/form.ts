import { html, nothing } from 'lit';
import { LONGEST_MAZE, type CodeTask } from '../../../../classroom/tasks/code/model.js';
import { movesForStars, OWN_MAZE } from '../../../../classroom/tasks/code/own-maze.js';
import { formatMaze, parseMaze } from '../../../../maze/text.js';
import {
  countField,
  menuField,
  textField,
  tickField,
  type MenuItem,
} from '../../../../ui/fields.js';
import { wordsOf } from '../../../frame/page-parts.js';
import type { Page } from '../../../frame/page.js';
import { OwnMaterial } from '../../own-material.js';
import { checkMaze, drawMazeButton } from '../maze-drawing.js';
import { formSheet, type Editing, type TaskForm } from '../task-form.js';
import { tooLong } from '../../../../ui/limit.js';
import { puzzleDrop } from '../../../frame/text-drop.js';
import { challengeTitle, createLab, labText, loadChallenges } from './lab.js';

const FIRST_MAZE = '#######\n#S..#E#\n###.#.#\n#.....#\n#######';

/** A program's hunter picks up no coins, so they go. Throws a `Refusal` if it cannot be set. */
type Tidy = (text: string) => string;

async function loadTidy(): Promise<Tidy> {
  const { exerciseOf } = await import('../../../../coding/challenges/challenges.js');
  return (text) => {
    const puzzle = formatMaze({ ...parseMaze(text), coins: [] });
    exerciseOf(OWN_MAZE, { puzzle });
    checkMaze(puzzle);
    return puzzle;
  };
}

/** The maze as it would be set, or why it cannot be. It is read again only when it changes. */
function mazeReader(
  editing: Editing<CodeTask>,
  tidy: Tidy,
): () => { maze?: string; error?: unknown } {
  let read: { text?: string; maze?: string; error?: unknown } = {};
  return () => {
    const text = editing.task.maze;
    if (text === read.text) return read;
    try {
      return (read = { text, maze: text === undefined ? undefined : tidy(text) });
    } catch (error) {
      return (read = { text, error });
    }
  };
}

function setMaze(page: Page, { change }: Editing<CodeTask>, maze: string): void {
  if (maze.length <= LONGEST_MAZE) return change({ maze });
  page.notify(page.text(tooLong(LONGEST_MAZE)));
  page.requestUpdate();
}

function keptMazesField(page: Page, kept: OwnMaterial, editing: Editing<CodeTask>): unknown {
  const mazes = kept.stored.value ?? [];
  if (!mazes.length) return nothing;
  const items = mazes.map(({ name }, place): MenuItem<number> => [place, name]);
  const chosen = mazes.findIndex(({ text }) => text === editing.task.maze);
  const pick = (place: number): void => setMaze(page, editing, mazes[place]?.text ?? FIRST_MAZE);
  return menuField(wordsOf(page)('myOwn'), [[-1, '–'], ...items], chosen, pick);
}

export const codeForm: TaskForm<CodeTask> = {
  blank: (id) => ({ id, kind: 'code', challenge: 'maze-1', stars: 1 }),

  async fields(page, editing) {
    const t = wordsOf(page);
    const { change } = editing;
    const [challenges, tidy, { challengeOf, familyOf, numberOf }] = await Promise.all([
      loadChallenges(editing.task.challenge),
      loadTidy(),
      import('../../../../coding/challenges/challenges.js'),
    ]);
    const read = mazeReader(editing, tidy);
    const kept = page.keep(new OwnMaterial('maze-lab', page.refresh));
    const preview = await createLab(page, { challenge: editing.task.challenge });
    let lastMaze = FIRST_MAZE;
    const choose = (challenge: string): void => {
      lastMaze = editing.task.maze ?? lastMaze;
      change({ challenge, maze: challenge === OWN_MAZE ? lastMaze : undefined });
    };

    const drop = puzzleDrop(page, parseMaze);
    const mazeFields = (typed: string): unknown[] => {
      const { maze } = read();
      const options = { dir: 'ltr', verbatim: true, unwrapped: true } as const;
      return [
        drawMazeButton(page, maze ?? '', (drawn) => change({ maze: tidy(drawn) })),
        keptMazesField(page, kept, editing),
        html`<div class="maze-text" @dragover=${drop} @drop=${drop}>
          ${textField(t('pasteMaze'), typed, LONGEST_MAZE, (maze) => change({ maze }), 5, options)}
        </div>`,
        maze ? html`<p class="soft">${t('mazeStars', movesForStars(maze))}</p>` : nothing,
      ];
    };
    const items = challenges.map((id): MenuItem => {
      const family = labText(page, `family.${familyOf(id)}`);
      return [id, `${family} ${numberOf(id)}: ${challengeTitle(page, id)}`];
    });
    const hideField = (hidden?: boolean): unknown =>
      tickField(labText(page, 'python.hide'), hidden, (on) =>
        change({ hidePython: on || undefined }),
      );
    const own = (): unknown[] => {
      const { challenge, maze, stars, hidePython } = editing.task;
      return [
        menuField(t('challenge'), [[OWN_MAZE, t('ownMaze')], ...items], challenge, choose),
        maze === undefined ? nothing : mazeFields(maze),
        countField(t('passNeeds.stars'), stars, [1, 3], (stars) => change({ stars })),
        maze !== undefined || challengeOf(challenge)?.toolbox ? hideField(hidePython) : nothing,
      ];
    };
    const shown = (): unknown => {
      const { maze = '', error } = read();
      if (error) return page.problem(error);
      const { challenge, hidePython } = editing.task;
      const asked = { challenge, puzzle: maze, python: hidePython ? 'hidden' : 'shown' };
      for (const [name, value] of Object.entries(asked)) {
        if ((preview.element.getAttribute(name) ?? '') !== value)
          preview.element.setAttribute(name, value);
      }
      return preview.show();
    };
    return {
      render: (above, below) => formSheet([above, own(), below], shown()),
      obstacle: () => (read().error ? '' : undefined),
      settled: async () => ({ ...editing.task, maze: read().maze }),
    };
  },
};
