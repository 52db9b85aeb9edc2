export const MOST_STARS = 3;

/** All of them, unless it took a hint or a second answer. */
export const starsForPass = (helped: boolean): number => MOST_STARS - Number(helped);
