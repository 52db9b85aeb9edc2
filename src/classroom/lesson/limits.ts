export const LIMITS = {
  tasks: 20,
  title: 100,
  instructions: 2000,
  name: 60,
  choices: 8,
  answer: 500,
  hints: 5,
  points: 100,
  /** Characters of a picture's data address. */
  picture: 200_000,
};
