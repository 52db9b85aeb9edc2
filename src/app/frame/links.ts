export function gameRoute(tag: string, attributes: Readonly<Record<string, string>>): string {
  const query = String(new URLSearchParams(attributes));
  return `#/${tag}${query && '?'}${query}`;
}

/** A route as a link that works from anywhere. */
export function linkTo(route: string): string {
  return location.origin + location.pathname + route;
}

/** In a game's query, this asks for whatever the player went on to from that link. */
export const RESUME = 'resume';

export function withResume(route: string): string {
  const [, query] = route.split('?');
  if (new URLSearchParams(query).has(RESUME)) return route;
  return `${route}${query === undefined ? '?' : '&'}${RESUME}`;
}
