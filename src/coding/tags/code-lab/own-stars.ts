import { challengeStars } from './stars/collections.js';

/** For the app's total of stars. */
export const ownStars = {
  kind: challengeStars.kind,
  read: async (): Promise<Record<string, number>> =>
    Object.fromEntries((await challengeStars.list()).map(({ id, value }) => [id, value])),
};
