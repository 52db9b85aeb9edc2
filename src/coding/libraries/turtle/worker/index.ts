/** In Python's worker: what the `turtle` package calls to draw. */
import { provide } from '../../../runtime/worker/provide.js';

provide('turtle_host', {});
