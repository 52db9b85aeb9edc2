import { texts } from '../../compiled/en/pages.js';
import { refusals } from '../../core/refusal.js';

export const refuseLesson = refusals(texts);
