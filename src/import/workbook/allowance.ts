import { refuseImport } from '../errors.js';

const MOST_UNPACKED_MB = 20;

/** A few bytes of a zip or a workbook can stand for very many. They are counted before they are made. */
export class Allowance {
  #left = MOST_UNPACKED_MB * 1e6;

  spend(amount: number): void {
    this.#left -= amount;
    if (!(this.#left >= 0)) throw refuseImport('unpacksTooBig', { max: MOST_UNPACKED_MB });
  }
}
