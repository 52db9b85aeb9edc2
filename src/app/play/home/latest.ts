const MOST = 4;
const MOST_DUE = 3;

/** The few things to carry on with, latest first. However much is played, what is `due` keeps its place. */
export function latestFew<T extends { updated: number; due?: boolean }>(all: readonly T[]): T[] {
  const sorted = all.toSorted((a, b) => b.updated - a.updated);
  const due = sorted.filter((each) => each.due).slice(0, MOST_DUE);
  const others = sorted.filter((each) => !due.includes(each)).slice(0, MOST - due.length);
  return sorted.filter((each) => due.includes(each) || others.includes(each));
}
