import { spotsOf } from './arrange.js';
export const shownSpots = spotsOf;
