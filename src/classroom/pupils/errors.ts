import { texts } from '../../compiled/en/classes.js';
import { refusals } from '../../core/refusal.js';

export const refuseClass = refusals(texts);
