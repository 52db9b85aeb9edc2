/** In Python's worker: what the `pygame` package calls to work on pixels. */
import { numbersOf } from '../../../run/worker/numbers.js';
import { provide } from '../../../runtime/worker/provide.js';
import { carryOut } from './orders.js';
import './window.js';

provide('pygame_host', {
  carryOut(batch: unknown, count: unknown): void {
    const orders = Number(count);
    numbersOf(batch, (numbers) => carryOut(numbers, orders));
  },
});
