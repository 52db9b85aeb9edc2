/** `crypto.randomUUID` is missing on plain-HTTP pages, where tags must work too. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}
