import { define } from '../../../shell/element/define.js';
import { CodeLab } from './element.js';

define('code-lab', CodeLab);

export { CodeLab };

declare global {
  interface HTMLElementTagNameMap {
    'code-lab': CodeLab;
  }
}
