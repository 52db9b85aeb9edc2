/** To two decimal places, since a program's checks need not divide its points evenly. */
export const pointsFor = (share: number, max: number): number =>
  Math.round(share * max * 100) / 100;
