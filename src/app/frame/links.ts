export function gameRoute(tag: string, attributes: Readonly<Record<string, string>>): string {
  const query = String(new URLSearchParams(attributes));
  return `#/${tag}${query && '?'}${query}`;
}

/** A route as a link that works from anywhere. */
export function linkTo(route: string): string {
  return location.origin + location.pathname + route;
}
