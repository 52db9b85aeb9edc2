export const LIMITS = {
  tasks: 20,
  title: 100,
  instructions: 2000,
  name: 60,
  choices: 8,
  answer: 500,
};
