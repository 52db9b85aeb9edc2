/** What no program may pass. `recess_runtime.py` has the limit on output. */
export const LIMITS = {
  /** Characters of source. */
  program: 100_000,
  memoryMB: 128,
  /** What a program may write to its own, private files. */
  filesMB: 8,
  /** Characters of JSON in one answer. */
  answer: 8_000_000,
  /** A call ends after this long without a counted step… */
  stepMs: 4000,
  /** …and after this long in any case. */
  callMs: 20_000,
};
