export { rules, type Options } from './rules.js';
export { CHALLENGE_IDS } from '../../challenges/challenges.js';
