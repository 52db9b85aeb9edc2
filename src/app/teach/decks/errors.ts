import { texts } from '../../../compiled/en/decks.js';
import { refusals } from '../../../core/refusal.js';

export const refuseDeck = refusals(texts);
