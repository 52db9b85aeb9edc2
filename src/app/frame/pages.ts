/** Which page shows each route. Only those of the first screen come with the app. */
import { FramePage } from '../play/game/frame-page.js';
import { GamePage } from '../play/game/page.js';
import { PlayDoorPage } from '../play/home/play-page.js';
import { cardOf } from './catalogue.js';
import { NotFoundPage } from './dead-ends.js';
import { lastDoor } from './doors.js';
import { noteLessonWay } from './lesson-ways.js';
import type { App, Page } from './page.js';
import type { Door, Route, RouteTo } from './routes.js';

type PageClass<R extends Route> = new (app: App, route: R) => Page;
type Finder<R extends Route> = (route: R) => PageClass<R> | Promise<PageClass<R>>;

const DOOR_PAGES: Record<Door, Finder<RouteTo<'home'>>> = {
  play: () => PlayDoorPage,
  code: async () => (await import('../code/door/page.js')).CodeDoorPage,
  teach: async () => (await import('../teach/door/page.js')).TeachDoorPage,
};

const PAGES: { [Name in Route['page']]: Finder<RouteTo<Name>> } = {
  home: async (route) => DOOR_PAGES[route.door ?? (await lastDoor())](route),
  game: ({ tag }) => (cardOf(tag) ? GamePage : NotFoundPage),
  frame: ({ tag }) => (cardOf(tag) ? FramePage : NotFoundPage),
  journey: async () => (await import('../play/journey/page.js')).JourneyPage,
  records: async () => (await import('../play/records/page.js')).RecordsPage,
  shared: async () => (await import('../play/share/page.js')).SharedPage,

  make: async ({ key }) =>
    key
      ? (await import('../code/make/studio-page.js')).StudioPage
      : (await import('../code/make/list-page.js')).ProjectListPage,
  'python-game': async () => (await import('../code/make/play-page.js')).PythonGamePage,
  'python-studio': async () => (await import('../code/make/starter-page.js')).StarterPage,
  'first-python': async () => (await import('../code/first-python/page.js')).FirstPythonPage,
  arena: async () => (await import('../code/arena/page.js')).ArenaPage,

  decks: async (route) => (await import('../teach/decks/index.js')).deckPageFor(route),
  embed: async () => (await import('../teach/embed/page.js')).EmbedPage,

  players: async () => (await import('../settings/players-page.js')).PlayersPage,
  open: async () => (await import('../launch/page.js')).OpenPage,
  settings: async () => (await import('../settings/page.js')).SettingsPage,

  lesson: async (route) => {
    noteLessonWay(route);
    return route.task
      ? (await import('../teach/pupil/task-page.js')).TaskPage
      : (await import('../teach/pupil/lesson-page.js')).LessonPage;
  },
  lessons: async () => (await import('../teach/lessons/list-page.js')).LessonsPage,
  edit: async () => (await import('../teach/lessons/edit-page.js')).EditPage,
  results: async () => (await import('../teach/results/page.js')).ResultsPage,
  mark: async () => (await import('../teach/marking/page.js')).MarkingPage,
  feedback: async () => (await import('../teach/feedback/page.js')).FeedbackPage,
  class: async () => (await import('../teach/classes/page.js')).ClassPage,
  course: async () => (await import('../teach/course/page.js')).CoursePage,
};

/** Throws if the page's files cannot be fetched. */
export async function createPage(app: App, route: Route): Promise<Page> {
  const PageClass = await (PAGES[route.page] as Finder<Route>)(route);
  return new PageClass(app, route);
}
