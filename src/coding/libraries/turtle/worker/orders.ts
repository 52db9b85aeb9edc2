/**
 * Reads what Python sends. A program can send anything, so every value is bounded here.
 *
 * | Order                                                | Meaning                              |
 * | ---------------------------------------------------- | ------------------------------------ |
 * | `line, id, owner, paint, width, points`              | Adds an item, or replaces that id's  |
 * | `fill, id, owner, paint, points`                     | Likewise                             |
 * | `text, id, owner, paint, x, y, align, text, …font`   | Likewise                             |
 * | `figure, id, owner, depth, x, y, dx, dy, parts`      | Likewise: a turtle or its stamp      |
 * | `picture, id, owner, depth, x, y, path`              | Likewise, for a picture              |
 * | `erase, id` and `clear, owner` and `wipe`            | Removes one, a turtle's, or all      |
 * | `raise, depth`                                       | Lifts the turtles that are polygons  |
 * | `leave, id`                                          | This turtle will never move again    |
 * | `view, width, height, …scale, …centre, paint, path`  | Sets the view                        |
 * | `mark, number`                                       | Names the picture as it now stands   |
 */
import type { Content, Font, Part, View } from './items.js';
import { fontOf } from './lettering.js';
import type { Scene } from './scene.js';

const LARGEST_SIDE = 4096;
const LARGEST_NUMBER = 1e15;
const MOST_NUMBERS = 200_000;
const MOST_PARTS = 1000;
const LONGEST_TEXT = 10_000;
const LARGEST_FONT = 2000;
const WIDEST_LINE = 100_000;

const between = (value: unknown, least: number, most: number): number =>
  typeof value === 'number' ? Math.max(least, Math.min(value, most)) : Math.max(least, 0);
const number = (value: unknown): number =>
  between(typeof value === 'boolean' ? Number(value) : value, -LARGEST_NUMBER, LARGEST_NUMBER);
const id = (value: unknown): number => between(value, 1, LARGEST_NUMBER);
const list = (value: unknown, most: number): unknown[] =>
  Array.isArray(value) ? value.slice(0, most) : [];
const paint = (value: unknown): string =>
  typeof value === 'string' && /^#[\da-f]{6}$/i.test(value) ? value : '';

export const readText = (value: unknown, most = LONGEST_TEXT): string =>
  typeof value === 'string' ? value.slice(0, most) : '';

/** From Base64 of 64-bit floats. */
function unpacked(text: string, most: number): number[] {
  if (text.length % 4 || !/^[A-Za-z\d+/]*={0,2}$/.test(text)) return [];
  const bytes = atob(text);
  const floats = new Float64Array(Math.min(bytes.length >> 3, most));
  const view = new Uint8Array(floats.buffer);
  for (let at = 0; at < view.length; at++) view[at] = bytes.charCodeAt(at);
  const numbers = [];
  for (const float of floats) numbers.push(Math.abs(float) < LARGEST_NUMBER ? float : 0);
  return numbers;
}

function points(value: unknown, most = MOST_NUMBERS): number[] {
  const numbers = typeof value === 'string' ? unpacked(value, most) : list(value, most).map(number);
  if (numbers.length % 2) numbers.pop();
  return numbers;
}

export function readFont(value: unknown): Font {
  const [family, size, styles] = list(value, 3);
  const words = list(styles, 6).map((style) => readText(style, 10));
  return fontOf(readText(family, 60), between(size, 1, LARGEST_FONT), words);
}

function parts(value: unknown): Part[] {
  let room = MOST_NUMBERS;
  return list(value, MOST_PARTS).map((part) => {
    const [corners, fill, outline, width] = list(part, 4);
    const kept = points(corners, room);
    room -= kept.length;
    const widthInRange = between(width, 0, WIDEST_LINE);
    return { points: kept, fill: paint(fill), outline: paint(outline), width: widthInRange };
  });
}

function view([width, height, scaleX, scaleY, x, y, background, backdrop]: unknown[]): View {
  return {
    width: Math.round(between(width, 1, LARGEST_SIDE)),
    height: Math.round(between(height, 1, LARGEST_SIDE)),
    scaleX: number(scaleX) || 1,
    scaleY: number(scaleY) || 1,
    centreX: number(x),
    centreY: number(y),
    background: paint(background) || '#ffffff',
    backdrop: readText(backdrop, 300),
  };
}

function content(kind: unknown, details: unknown[]): Content | undefined {
  const [first, second, third] = details;
  const [x, y] = [number(second), number(third)];
  switch (kind) {
    case 'line':
      return {
        kind,
        paint: paint(first),
        width: between(second, 0, WIDEST_LINE),
        points: points(third),
      };
    case 'fill':
      return { kind, paint: paint(first), points: points(second) };
    case 'text': {
      const [align, text, ...font] = details.slice(3);
      const lettering = { align: between(align, 0, 1), text: readText(text), font: readFont(font) };
      return { kind, paint: paint(first), x, y, ...lettering };
    }
    case 'figure': {
      const [dx, dy, shape] = details.slice(3);
      return { kind, x, y, dx: number(dx), dy: number(dy), parts: parts(shape) };
    }
    case 'picture':
      return { kind, x, y, path: readText(details[3], 300) };
    default:
      return undefined;
  }
}

export function carryOut(scene: Scene, order: unknown): void {
  const [kind, ...values] = list(order, 12);
  const subject = id(values[0]);
  switch (kind) {
    case 'erase':
      return scene.erase(subject);
    case 'clear':
      return scene.clear(subject);
    case 'wipe':
      return scene.wipe();
    case 'raise':
      return scene.raiseTurtles(subject);
    case 'leave':
      return scene.leave(subject);
    case 'view':
      return scene.setView(view(values));
    case 'mark':
      scene.settle();
      scene.past.now = Math.max(scene.past.now, subject + 1);
      return;
  }
  const [, owner, ...details] = values;
  const made = content(kind, details);
  const depth = kind === 'figure' || kind === 'picture' ? id(details[0]) : subject;
  if (made) scene.put(subject, id(owner), depth, made);
}
