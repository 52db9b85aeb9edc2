import { define } from '../../../shell/element/define.js';
import { PythonGame } from './element.js';

define('python-game', PythonGame);

export { PythonGame };

declare global {
  interface HTMLElementTagNameMap {
    'python-game': PythonGame;
  }
}
