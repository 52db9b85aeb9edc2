/** Which page shows each route. Only those of the first screen come with the app. */
import { framePage, gamePage } from '../play/game/page.js';
import home from '../play/home/page.js';
import { cardOf } from './catalogue.js';
import { NotFoundPage } from './dead-ends.js';
import type { App, Page } from './page.js';
import type { Route, RouteTo } from './routes.js';
import { fromFunction, type PageFunction } from './view.js';

type PageClass<R extends Route> = new (app: App, route: R) => Page;
type Finder<R extends Route> = (route: R) => PageClass<R> | Promise<PageClass<R>>;

const old = (load: () => Promise<{ default: PageFunction }>) => async () =>
  fromFunction((await load()).default);

const PAGES: { [Name in Route['page']]: Finder<RouteTo<Name>> } = {
  home: () => fromFunction(home),
  game: ({ tag }) => (cardOf(tag) ? fromFunction(gamePage) : NotFoundPage),
  frame: ({ tag }) => (cardOf(tag) ? fromFunction(framePage) : NotFoundPage),
  journey: old(() => import('../play/journey/page.js')),
  records: old(() => import('../play/records/page.js')),
  shared: old(() => import('../play/share/page.js')),

  make: old(() => import('../code/make/page.js')),
  'python-game': old(() => import('../code/make/play-page.js')),
  arena: old(() => import('../code/arena/page.js')),

  decks: old(() => import('../teach/decks/page.js')),
  embed: old(() => import('../teach/embed/page.js')),

  players: old(() => import('../settings/players-page.js')),
  settings: old(() => import('../settings/page.js')),
  deleted: () => NotFoundPage,

  lesson: old(() => import('../teach/lesson/pupil-page.js')),
  lessons: old(() => import('../teach/lesson/list-page.js')),
  edit: old(() => import('../teach/lesson/edit-page.js')),
  results: old(() => import('../teach/lesson/results-page.js')),
  class: old(() => import('../teach/classes/page.js')),
  course: old(() => import('../teach/course/page.js')),
};

/** Throws if the page's files cannot be fetched. */
export async function createPage(app: App, route: Route): Promise<Page> {
  const PageClass = await (PAGES[route.page] as Finder<Route>)(route);
  return new PageClass(app, route);
}
