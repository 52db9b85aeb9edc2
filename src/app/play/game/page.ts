import { define } from '../../../shell/element/define.js';
import type { RouteTo } from '../../frame/routes.js';
import { PlayingPage } from './playing-page.js';

export class GamePage extends PlayingPage<RouteTo<'game'>> {
  protected override open(): Promise<void> {
    return this.openGame(this.route.tag, this.route.attributes);
  }
}

define('recess-game-page', GamePage);
