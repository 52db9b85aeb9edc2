import { define } from '../../../shell/element/define.js';
import { PythonStudio } from './element.js';

define('python-studio', PythonStudio);

export { PythonStudio };

declare global {
  interface HTMLElementTagNameMap {
    'python-studio': PythonStudio;
  }
}
