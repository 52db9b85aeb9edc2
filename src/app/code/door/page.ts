import { html, unsafeCSS, type TemplateResult } from 'lit';
import { firstPythonStars } from '../../../classroom/course/progress.js';
import { texts } from '../../../compiled/en/doors.js';
import type { Card } from '../../../core/card.js';
import { define } from '../../../shell/element/define.js';
import { lookOfExample } from '../make/example-looks.js';
import { exampleRoute, EXAMPLES, type Example } from '../make/examples.js';
import { makeWords, nameOr } from '../make/words.js';
import { CARDS, cardText, freePlayRoute, gameName, pictureOf } from '../../frame/catalogue.js';
import { starCount } from '../../play/progress/star-count.js';
import { sumOf } from '../../play/progress/totals.js';
import { DoorPage, doorStyles } from '../../play/home/door-page.js';
import { FIRST_PYTHON_LOOK, lookOfProject } from '../../play/home/looks.js';
import type { Overview } from '../../play/home/overview.js';
import { shelf, type Tile } from '../../play/home/tiles.js';
import walls from '../../play/home/walls.css?inline';
import styles from './page.css?inline';

/** The ways into Python, the player's own projects, and programs to take apart. */
export class CodeDoorPage extends DoorPage {
  static override styles = [...doorStyles, unsafeCSS(walls), unsafeCSS(styles)];
  protected readonly door = 'code';
  readonly #t = this.translator(texts);
  readonly #makeWords = makeWords(this);

  protected behind(): TemplateResult {
    const words = this.#makeWords;
    const tools = CARDS.filter(({ kind }) => kind === 'code').map((card) => this.#toolTile(card));
    const own = this.overview?.projects.map((row) => this.#projectTile(row)) ?? [];
    const examples = EXAMPLES.map((example) => this.#exampleTile(example));
    return html`<div class="wall roomy">
      ${shelf(this.#t('learn'), [this.#firstPythonTile(), ...tools], 'coded')}
      ${shelf(words('myProjects'), own, 'listed')} ${shelf(words('examples'), examples, 'listed')}
    </div>`;
  }

  #firstPythonTile(): Tile {
    const work = this.overview?.lessons.map(({ value }) => value);
    return {
      ...FIRST_PYTHON_LOOK,
      route: { page: 'first-python' },
      sample: 'name = input()\nprint("Hi", name)',
      title: this.t('firstPython'),
      blurb: this.#t('firstPythonBlurb'),
      badges: work && [starCount(this, firstPythonStars(work))],
    };
  }

  #toolTile(card: Card): Tile {
    const { tag, accent, sample } = card;
    const stars = this.overview?.progress.stars[tag];
    return {
      route: card.route ?? freePlayRoute(card, this.language),
      accent,
      sample,
      picture: pictureOf(tag),
      title: gameName(this, tag),
      blurb: cardText(this, tag, 'blurb'),
      badges: stars && [starCount(this, sumOf(stars))],
    };
  }

  #projectTile(row: Overview['projects'][number]): Tile {
    return {
      ...lookOfProject(row),
      route: { page: 'make', key: row.id },
      title: nameOr(this, row.value.name),
      blurb: new Date(row.updated).toLocaleDateString(this.language, { dateStyle: 'medium' }),
    };
  }

  #exampleTile(example: Example): Tile {
    return {
      ...lookOfExample(example),
      route: exampleRoute(example),
      title: this.#makeWords(`example.${example.id}`),
      blurb: this.#makeWords('madeWith', { library: example.library }),
    };
  }
}

define('recess-code-door-page', CodeDoorPage);
