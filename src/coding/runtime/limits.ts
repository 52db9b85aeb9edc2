/** What no program may pass. `recess_runtime.py` has the limit on output. */
export const LIMITS = {
  /** Characters of source. */
  program: 100_000,
  memoryMB: 128,
  /** What a program may write to files in one run. */
  filesMB: 8,
  /** Characters that a watched program's console keeps. */
  console: 50_000,
  /** Characters of JSON in one answer. */
  answer: 8_000_000,
};

/** Wall-clock limits, which only rescue the page. */
export interface Patience {
  /** A call ends after this long without a counted step… */
  stepMs: number;
  /** …and after this long in any case. */
  callMs: number;
}

export const PATIENCE: Record<'watched' | 'marking', Patience> = {
  watched: { stepMs: 4000, callMs: 20_000 },
  marking: { stepMs: 30_000, callMs: 300_000 },
};
