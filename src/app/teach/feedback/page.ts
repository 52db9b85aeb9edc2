export { NotFoundPage as FeedbackPage } from '../../frame/dead-ends.js';
