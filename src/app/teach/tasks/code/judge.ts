/** Large, so it is fetched only when there is a program to run. */
export { judge } from '../../../../coding/checks/judge.js';
export { holdSandbox } from '../../../../coding/runtime/sandbox.js';
