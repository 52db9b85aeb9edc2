/** A program's time. Unlike a `Stopwatch`, it keeps fractions and ignores the wall clock. */
export class ProgramClock {
  #stoodSince?: number;
  #stoodFor = 0;

  get seconds(): number {
    return ((this.#stoodSince ?? performance.now()) - this.#stoodFor) / 1000;
  }

  set standing(standing: boolean) {
    const now = performance.now();
    if (!standing) this.#stoodFor += now - (this.#stoodSince ?? now);
    this.#stoodSince = standing ? (this.#stoodSince ?? now) : undefined;
  }
}
