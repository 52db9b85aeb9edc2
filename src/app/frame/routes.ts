/** The app's addresses, as values. A route, once released, stays. */

export type Attributes = Readonly<Record<string, string>>;

export const DOORS = ['play', 'code', 'teach'] as const;
export type Door = (typeof DOORS)[number];

const PLAIN = [
  'open',
  'players',
  'settings',
  'records',
  'lessons',
  'embed',
  'first-python',
] as const;
const KEYED = ['edit', 'results', 'class', 'course', 'make', 'feedback'] as const;

/** `key` is a row's id, a code or a ready lesson's name. `attributes` are the query. */
export type Route =
  /** Without a door, it opens the player's last. */
  | { page: 'home'; door?: Door }
  | { [Name in (typeof PLAIN)[number]]: { page: Name } }[(typeof PLAIN)[number]]
  | { [Name in (typeof KEYED)[number]]: { page: Name; key?: string } }[(typeof KEYED)[number]]
  | { page: 'game'; tag: string; attributes?: Attributes }
  | { page: 'frame'; tag: string; attributes?: Attributes }
  | { page: 'journey'; tag: string }
  | { page: 'shared'; key: string; attributes?: Attributes }
  | { page: 'python-game'; key?: string; attributes?: Attributes }
  | { page: 'python-studio'; key?: string; attributes?: Attributes }
  | { page: 'arena'; key?: string; attributes?: Attributes }
  | { page: 'decks'; key?: string; adding?: boolean }
  /** `task` counts from 1. */
  | { page: 'mark'; key: string; task?: number; attributes?: Attributes }
  | { page: 'lesson'; mode: LessonMode; key: string; task?: number; attributes?: Attributes };

export type RouteTo<Name extends Route['page']> = Extract<Route, { page: Name }>;

const LESSON_PATHS = { link: 'lesson', frame: 'frame/lesson', preview: 'preview' };
export type LessonMode = keyof typeof LESSON_PATHS;

const isOneOf = <Name extends string>(names: readonly Name[], name: string): name is Name =>
  names.includes(name as Name);

/** A name that is no page's is taken for a tag's. */
export function parseRoute(hash: string): Route {
  const [path, ...query] = hash.replace(/^#\/?/, '').split('?');
  const [name, ...rest] = path.split('/');
  const attributes = Object.fromEntries(new URLSearchParams(query.join('?')));
  const key = rest[0] || undefined;
  const lesson = (mode: LessonMode, [key = '', task]: string[]): Route => ({
    ...{ page: 'lesson', mode, key, attributes },
    task: Number(task) || undefined,
  });
  if (isOneOf(DOORS, name)) return { page: 'home', door: name };
  if (isOneOf(PLAIN, name)) return { page: name };
  if (isOneOf(KEYED, name)) return { page: name, key };
  switch (name) {
    case '':
      return { page: 'home' };
    case 'journey':
      return { page: name, tag: key ?? '' };
    case 'shared':
      return { page: name, key: rest.join(''), attributes };
    case 'python-game':
    case 'python-studio':
    case 'arena':
      return { page: name, key, attributes };
    case 'decks':
      return { page: name, key, adding: rest[1] === 'add' };
    case 'mark':
      return { page: name, key: key ?? '', task: Number(rest[1]) || undefined, attributes };
    case 'lesson':
      return lesson('link', rest);
    case 'preview':
      return lesson('preview', rest);
    case 'frame':
      if (key === 'lesson') return lesson('frame', rest.slice(1));
      return { page: name, tag: key ?? '', attributes };
    default:
      return { page: 'game', tag: name, attributes };
  }
}

function pathOf(route: Route): unknown[] {
  switch (route.page) {
    case 'home':
      return [route.door];
    case 'game':
      return [route.tag];
    case 'frame':
    case 'journey':
      return [route.page, route.tag];
    case 'decks':
      return [route.page, route.key, route.adding && 'add'];
    case 'mark':
      return [route.page, route.key, route.task];
    case 'lesson':
      return [LESSON_PATHS[route.mode], route.key, route.task];
    default:
      return [route.page, 'key' in route && route.key];
  }
}

/** For a link inside the app. */
export function hrefOf(route: Route): string {
  const query = String(new URLSearchParams('attributes' in route ? route.attributes : {}));
  return `#/${pathOf(route).filter(Boolean).join('/')}${query && '?'}${query}`;
}

/** A link that works from anywhere. */
export function urlOf(route: Route): string {
  return location.origin + location.pathname + hrefOf(route);
}

export function goTo(route: Route): void {
  location.hash = hrefOf(route);
}

/** Changes the address of the page on show, without opening it again. */
export function replaceAddress(route: Route): void {
  history.replaceState(null, '', hrefOf(route));
}
