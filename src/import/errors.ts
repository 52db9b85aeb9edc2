import { texts } from '../compiled/en/import.js';
import { refusals } from '../core/refusal.js';

export const refuseImport = refusals(texts);
