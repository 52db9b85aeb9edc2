import { journeyOf } from '../../core/journey.js';
import { rules } from './rules.js';

export const journey = journeyOf(rules.options, [
  { puzzle: '3:parcel', options: { parcels: 3 } },
  { puzzle: '4:stamp', options: { mode: 'heaviest', parcels: 4 } },
  { puzzle: '6:post', options: { mode: 'find', row: 6 } },
  { puzzle: '7:box', options: { mode: 'find-sorted', row: 7 } },
  { puzzle: '4:letter', options: { parcels: 4 } },
  { puzzle: '8:sack', options: { mode: 'heaviest', parcels: 8 } },
  { puzzle: '15:van', options: { mode: 'find-sorted', row: 15 } },
  { puzzle: '5:counter', options: { parcels: 5 } },
  { puzzle: '6:ribbon', options: { parcels: 6 } },
  { puzzle: '24:depot', options: { mode: 'find-sorted', row: 24 } },
  { puzzle: '7:bicycle', options: { parcels: 7 } },
  { puzzle: '8:train', options: { parcels: 8 } },
  { puzzle: '10:airmail', options: { parcels: 10 } },
  { puzzle: '12:holiday', options: { parcels: 12 } },
]);
