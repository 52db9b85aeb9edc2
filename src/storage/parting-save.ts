/**
 * A page that is left takes its unfinished writes with it. The game that was being written waits in
 * the tab's session storage, which answers at once, until its slot is next opened there.
 */
import type { Save } from './schema.js';

export interface PartingSave {
  save: Save;
  /** Who left it, and the stamp that the slot had as far as they knew. */
  writer: string;
  known: string;
}

const keyOf = (slot: string): string => `recess-parting:${slot}`;

export function leavePartingSave(slot: string, parting: PartingSave): void {
  try {
    sessionStorage.setItem(keyOf(slot), JSON.stringify(parting));
  } catch {
    // It is blocked or full, so all rests on the write that is under way.
  }
}

/** It is given only once. */
export function takePartingSave(slot: string): PartingSave | null {
  try {
    const text = sessionStorage.getItem(keyOf(slot));
    sessionStorage.removeItem(keyOf(slot));
    return JSON.parse(text ?? 'null') as PartingSave | null;
  } catch {
    return null;
  }
}
