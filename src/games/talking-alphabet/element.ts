import { html, nothing } from 'lit';
import { range } from '../../core/grid.js';
import type { Advice } from '../../core/rules.js';
import type { Point } from '../../shell/canvas/draw.js';
import { languageFor } from '../../shell/language/languages.js';
import { withOptions } from '../../shell/element/attributes.js';
import { button } from '../../ui/button.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { SOUND } from '../../ui/icons.js';
import type { Layers } from '../../shell/canvas/frame.js';
import { bubble } from '../../words/bubble.js';
import type { Question } from '../../words/quiz.js';
import type { Speech } from '../../words/speaker.js';
import { TalkingElement, type Answer } from '../../words/talking-element.js';
import { clipOf } from './clips.js';
import { game } from './game.js';
import { ALPHABETS, placeIn, type Alphabet } from './logic/alphabets.js';
import { EXAMPLES } from './logic/examples.js';
import { deal, type Options, type State } from './rules.js';
import type { Text } from '../../compiled/en/talking-alphabet.js';
import { bothCases, colsFor, tilesOf, View, type Scene } from './view.js';

export class TalkingAlphabet extends withOptions(TalkingElement<State, Options, Text>, game, deal) {
  readonly #view = new View();
  #lit: Scene['lit'];

  protected subject({ alphabet }: Options): string {
    return `letters:${alphabet}`;
  }

  protected learned(): string {
    return this.state.alphabet;
  }

  protected keys(): string[] {
    return [...this.#alphabet.letters];
  }

  protected prompt({ card }: Question): Speech {
    return this.#speech(card);
  }

  protected answered(answer?: Answer<Question>): void {
    const place = answer ? placeIn(this.#alphabet, answer.move) : -1;
    this.#lit = answer && { place, at: performance.now(), right: answer.right };
    if (!answer || answer.right) return;
    this.say(this.#speech(place));
    if (!this.silent) this.tell({ text: this.t('wrong', { letter: answer.move }) });
  }

  protected paint(layers: Layers): void {
    const { tried } = this.state;
    this.#view.paint(layers, {
      alphabet: this.#alphabet,
      examples: EXAMPLES[this.state.alphabet],
      places: this.#places,
      lit: this.#lit,
      tried,
      starred: (letter) => this.starred(letter),
      hinted: this.advice?.marks?.[0],
    });
  }

  protected override goal(): string {
    const { question, t } = this;
    if (!question) return this.state.total ? this.result() : t('goal');
    return this.silent
      ? t('goal.read', { name: this.#alphabet.names[question.card] })
      : t('goal.quiz');
  }

  protected override panel(): unknown {
    if (this.question) return this.listenButton();
    const { alphabet } = this.state;
    const { letters, names, title } = this.#alphabet;
    const place = this.#lit?.place ?? -1;
    const sayTitle = (): void => this.say({ ...this.#speech(letters.length), text: title });
    const pick = (code: Options['alphabet']): unknown =>
      html`<span lang=${code}
        >${button({
          label: languageFor(code).name,
          pressed: code === alphabet,
          run: () => this.switchTo({ alphabet: code }),
        })}</span
      >`;
    const name = place < 0 ? nothing : html`<span lang=${alphabet}>${names[place]}</span>`;
    const word =
      place < 0 ? nothing : html`<span lang=${alphabet}> · ${EXAMPLES[alphabet][place][0]}</span>`;
    return html`${bubble(alphabet, letters[place] && bothCases(letters[place]), [name, word])}
      <div class="row" lang=${alphabet} dir="ltr">
        <p class="spoken name">${place < 0 ? nothing : `${letters[place]} · `}${name}${word}</p>
        ${button({ label: title, icon: SOUND, run: sayTitle })}
      </div>
      <div class="row">
        ${this.controls === 'full' ? (['de', 'en', 'ru'] as const).map(pick) : nothing}
      </div>`;
  }

  protected override cells(): Cells {
    const { letters } = this.#alphabet;
    const places = this.#places;
    return {
      cols: colsFor(places.length),
      count: places.length,
      rect: tilesOf(this.stage, places.length).rect,
      label: (index) => letters[places[index]],
      lang: () => this.state.alphabet,
      selected: (index) => places[index] === this.#lit?.place,
      choose: (index) => this.#press(places[index]),
    };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const place = placeIn(this.#alphabet, event.key);
    const index = this.#places.indexOf(place);
    if (index < 0 || this.status !== 'playing') return super.onKey(event);
    this.grid.moveTo(index);
    if (!event.repeat) this.#press(place);
    return true;
  }

  protected override pointAt({ marks = [] }: Advice): Point {
    const places = this.#places;
    return tilesOf(this.stage, places.length).centre(places.indexOf(marks[0]));
  }

  /** A level shows only the letters that it asks for. */
  get #places(): number[] {
    const { letters } = this.#alphabet;
    const { level, puzzle } = this.match;
    return range(letters.length).filter((place) => !level || puzzle.includes(letters[place]));
  }

  get #alphabet(): Alphabet {
    return ALPHABETS[this.state.alphabet];
  }

  #speech(place: number): Speech {
    const language = this.state.alphabet;
    return { text: this.#alphabet.names[place], language, clip: clipOf(language, place) };
  }

  #press(place: number): void {
    const letter = this.#alphabet.letters[place];
    if (this.legalMoves().includes(letter)) return this.answer(letter);
    this.#lit = { place, at: performance.now() };
    this.say(this.#speech(place));
  }
}
