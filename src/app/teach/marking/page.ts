export { NotFoundPage as MarkingPage } from '../../frame/dead-ends.js';
