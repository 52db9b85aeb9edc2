export { NotFoundPage as FirstPythonPage } from '../../frame/dead-ends.js';
