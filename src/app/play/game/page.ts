import { define } from '../../../shell/element/define.js';
import type { RouteTo } from '../../frame/routes.js';
import { PlayingPage } from './playing-page.js';

export class GamePage extends PlayingPage<RouteTo<'game'>> {
  #examples?: typeof import('../../code/make/examples.js');

  protected override async open(): Promise<void> {
    await this.openGame(this.route.tag, this.route.attributes);
    import('../../code/make/examples.js').then(
      (examples) => {
        this.#examples = examples;
        this.requestUpdate();
      },
      () => undefined,
    );
  }

  protected override actions(): unknown {
    return [this.#examples?.linkToExample(this, this.route.tag), super.actions()];
  }
}

define('recess-game-page', GamePage);
