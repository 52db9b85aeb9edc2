import { html } from 'lit';
import { FAMILY_NAMES } from '../../../coding/challenges/families.js';
import { LIMITS } from '../../../coding/runtime/limits.js';
import { pythonStatePanel } from '../../../coding/runtime/panels.js';
import { holdSandbox, sandbox } from '../../../coding/runtime/sandbox.js';
import { pythonSource } from '../../../coding/runtime/source.js';
import { button } from '../../../ui/button.js';
import { PLAY } from '../../../ui/icons.js';
import { LiveRow } from '../../../storage/live.js';
import type { PageFunction } from '../../frame/view.js';
import './arena.css';
import { contests } from '../../../coding/arena/collections.js';
import { DuelView } from './duel-view.js';
import { LeagueView } from './league-view.js';
import { Setup } from './setup.js';
import { arenaWords } from './words.js';

const TEACHERS = 'class';
const MINE = 'mine';

/**
 * `#/arena` is the teacher's list. `#/arena?game=flood&program=…`, which the tag opens, enters one
 * program in that game's own list. Every list but the teacher's plays at once.
 */
const arena: PageFunction = async (page, { rest, query }) => {
  const family = FAMILY_NAMES.find((name) => name === query.get('game'));
  const id = family ?? (rest[0] || TEACHERS);
  const words = arenaWords(page);
  const { t } = words;
  const refresh = (): void => page.requestUpdate();
  const row = await new LiveRow(contests, id, refresh).opened;
  const setup = new Setup(page, words, row);
  const duel = new DuelView(page, words);
  let league: LeagueView | undefined;

  if (family) {
    const program = (query.get('program') ?? '').slice(0, LIMITS.program + 1);
    setup.change(({ entrants }) => {
      const mine = {
        name: t('mine'),
        ...entrants.find(({ id }) => id === MINE),
        id: MINE,
        program,
      };
      return { game: family, entrants: [mine, ...entrants.filter(({ id }) => id !== MINE)] };
    });
    history.replaceState(null, '', `#/arena/${id}`);
  }

  const release = holdSandbox();
  const boot = (): Promise<void> => sandbox().booted.catch(() => undefined);
  const start = (): void => {
    league?.stop();
    league = new LeagueView(page, words, setup.contest);
    refresh();
    scrollTo(0, 0);
  };
  pythonSource.addEventListener('change', refresh);
  void boot();
  if (id !== TEACHERS) start();

  return {
    layout: 'wide',
    back: FAMILY_NAMES.some((name) => name === id) ? '#/code-lab' : undefined,
    title: () => t('arena'),
    body: () =>
      html`<div class="arena">
        ${pythonStatePanel(words.say, boot)} ${league?.render()}
        ${setup.render(button({ label: t('startLeague'), icon: PLAY, look: 'primary', run: start }))}
        ${duel.render(setup.contest)}
      </div>`,
    leave: () => {
      league?.stop();
      duel.stop();
      row.close();
      pythonSource.removeEventListener('change', refresh);
      release();
    },
  };
};

export default arena;
