/**
 * `KS2-n` and `KS3-n` are the nth point for that key stage in England's computing programmes of
 * study (2013). The others are CSTA's K–12 standards (2017). The notes put each in our own words.
 */
export type Standard =
  | `KS2-${1 | 2 | 3}`
  | `KS3-${1 | 2 | 3 | 6 | 8}`
  | `1B-AP-${'08' | '10' | '15'}`
  | `2-AP-${10 | 11 | 12 | 14 | 15 | 16 | 17}`;
