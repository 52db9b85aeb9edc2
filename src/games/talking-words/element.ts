import { html, nothing } from 'lit';
import { range } from '../../core/grid.js';
import type { Random } from '../../core/random.js';
import type { Advice } from '../../core/rules.js';
import { withOptions, type Request } from '../../shell/element/attributes.js';
import type { Cells } from '../../shell/input/cell-grid.js';
import { centreOf, type Point, type Rect } from '../../shell/canvas/draw.js';
import type { Gestures } from '../../shell/input/input.js';
import { Memo } from '../../shell/canvas/memo.js';
import type { Layers } from '../../shell/canvas/frame.js';
import { layThings, type Thing } from '../../shell/canvas/things.js';
import { unlessSlow } from '../../storage/health.js';
import { wordsSubject } from '../../words/collections.js';
import { pager } from '../../ui/pager.js';
import type { Memory } from '../../words/repetition.js';
import type { Speech } from '../../words/speaker.js';
import { TalkingElement, type Answer } from '../../words/talking-element.js';
import type { Mark } from '../../words/tile.js';
import { caption, nounCaption, turnedCaption } from './captions.js';
import { game } from './game.js';
import { articleRects, colsFor, tableRects } from './layout.js';
import { idOf } from './logic/decks.js';
import { clipOf } from './media.js';
import { Photos } from './photos.js';
import {
  ARTICLES,
  deal,
  deckName,
  isGerman,
  keyOf,
  PAGE,
  partsOf,
  refuse,
  type Card,
  type Options,
  type State,
  type WordQuestion,
} from './rules.js';
import { Shelf } from './shelf.js';
import type { Text } from '../../compiled/en/talking-words.js';
import { articleTile, View } from './view.js';

/** How long a solved question stays in view when the next needs another table. */
const HOLD_MS = 1500;

/** A stored deck that was not found has no text. */
const lacksDeck = ({ own, words }: Options): boolean => !!own && !words;

function dealFound(options: Options, random: Random, memory?: Memory): string {
  if (lacksDeck(options)) throw refuse('noDeck');
  return deal(options, random, memory);
}

export class TalkingWords extends withOptions(
  TalkingElement<State, Options, Text>,
  game,
  dealFound,
) {
  readonly #view = new View();
  readonly #photos = new Photos(this.stage.invalidate);
  readonly #keys = new Memo<string[]>();
  readonly #shelf = new Shelf(this);
  /** The kind of question that the page asks for, as opposed to one chosen in the settings. */
  #pageAsk: Options['ask'] = 'both';
  #page = 0;
  /** The card that shows its word, the one that did before it, and when they turned. */
  #turn = { card: -1, before: -1, at: 0 };
  #last?: Answer<WordQuestion>;
  /** The last question is still in view. */
  #held = false;

  protected override async load(request: Request<Options>, signal: AbortSignal): Promise<void> {
    const shelf = this.#shelf;
    const { own, words, ask } = request.options;
    if (request.fromPage) this.#pageAsk = ask;
    // `save="off"` writes nothing, but a deck asked for by name is still read.
    const reading = own || this.save !== 'off' ? shelf.open() : Promise.resolve();
    const listed = lacksDeck(request.options) ? reading : unlessSlow(reading);
    if (own) await listed;
    // An exact puzzle counts the cards of the list that came with it.
    const options = request.puzzle && words ? request.options : shelf.current(request.options);
    if (signal.aborted) return;
    if (lacksDeck(options) && !shelf.known) throw refuse('decksUnread');
    // Without its deck a saved game can still resume, but no other can begin.
    if (lacksDeck(options) && request.puzzle) throw refuse('noDeck');
    await Promise.all([super.load({ ...request, options }, signal), listed]);
    if (signal.aborted || request.puzzle || !this.options.own || !shelf.known) return;
    // A resumed save may hold a deck that has been edited or deleted since.
    const instead = lacksDeck(options) ? { ...options, own: '' } : options;
    const now = shelf.find(this.options) ? shelf.current(this.options) : instead;
    if (now.words === this.options.words) return;
    await super.load({ ...request, options: now, fromPage: false }, signal);
  }

  /** Only a quiz's settings show the kind of question, so a choice made there ends with that quiz. */
  protected override switchTo(options: Partial<Options>): Promise<void> {
    return super.switchTo({ ask: this.#pageAsk, ...options });
  }

  protected subject(options: Options): string {
    return wordsSubject(deckName(options));
  }

  protected learned(): string {
    return this.state.language;
  }

  protected keys(): string[] {
    const { cards } = this.state;
    return this.#keys.get([cards], () => cards.map((card) => keyOf('find', card)));
  }

  protected prompt({ kind, card }: WordQuestion): Speech | undefined {
    return kind === 'find' ? this.#speech(card) : undefined;
  }

  protected answered(answer?: Answer<WordQuestion>): number | undefined {
    this.#last = answer;
    this.#held = false;
    if (!answer) {
      this.#page = 0;
      this.#turn = { card: -1, before: -1, at: 0 };
      return undefined;
    }
    const { question, move, right } = answer;
    const find = question.kind === 'find';
    this.#turnTo(find ? +move : right ? question.card : -1, right !== find);
    if (!right) {
      const word = find ? this.state.cards[+move].word : move;
      this.announce(this.t(`wrong.${question.kind}`, { word }));
    }
    this.#held = right && !(find && this.question?.choices[0] === question.choices[0]);
    return this.#held ? HOLD_MS : undefined;
  }

  protected override putQuestion(): void {
    if (this.question) {
      this.#turnTo(-1, false);
      if (this.#held) this.#turn.before = -1;
      this.#held = false;
    }
    super.putQuestion();
  }

  protected paint(layers: Layers): void {
    layThings(layers, () => undefined, this.#things(layers));
  }

  protected override goal(): string {
    const { question, t } = this;
    if (!question) return this.state.total ? this.result() : t('goal');
    if (this.#held) return t('right');
    const card = this.state.cards[question.card];
    if (question.kind === 'article')
      return t('goal.article', { noun: partsOf(card, this.state.language)[1] });
    return this.silent ? t('goal.read', { word: card.word }) : t('goal.find');
  }

  protected override moreHelp(): unknown {
    if (this.playable && !isGerman(this.state.language)) return nothing;
    return html`<h3>${this.t('tipsTitle')}</h3>
      ${this.t('tips')
        .split('\n')
        .map((tip) => html`<p>${tip}</p>`)}`;
  }

  protected override panel(): unknown {
    const { t, state, options } = this;
    const shown = this.#shown;
    if (shown?.kind === 'find') return this.listenButton();
    if (shown) return nounCaption(state.cards[shown.card], this.locale);
    // A list that came with the page or link is in no menu, so there would be no way back to it.
    const fixed = this.controls !== 'full' || (options.words && !this.#shelf.find(options));
    return html`${turnedCaption(state, this.#turn.card, this.locale)}
      <div class="row">
        ${fixed ? nothing : this.#shelf.menu(t, options, (deck) => this.switchTo(deck))}
        ${pager(t, this.#page, this.#pages, (page) => this.#turnPage(page))}
      </div>`;
  }

  protected override cells(): Cells {
    const { cards, language } = this.state;
    if (this.#shown?.kind === 'article') {
      const { choices } = articleRects(this.stage);
      const choose = (place: number): void => this.#choose(ARTICLES[place]);
      return {
        cols: 3,
        count: 3,
        rect: (place) => choices[place],
        label: (place) => ARTICLES[place],
        lang: () => 'de',
        choose,
      };
    }
    const table = this.#table;
    const rects = tableRects(this.stage, this.#seats, table.length);
    const turned = (place: number): boolean => table[place] === this.#turn.card;
    return {
      cols: colsFor(this.#seats),
      count: table.length,
      rect: (place) => rects[place],
      label: (place) =>
        turned(place) ? cards[table[place]].word : caption(cards[table[place]], this.locale),
      lang: (place) => (turned(place) ? language : undefined),
      selected: turned,
      choose: (place) => this.#choose(String(table[place])),
    };
  }

  protected override pointAt({ move }: Advice): Point {
    return centreOf(this.cells().rect(this.#table.indexOf(Number(move))));
  }

  protected override gestures(): Gestures {
    return { swipe: (way) => this.#turnPage(this.#page + { L: 1, R: -1, U: 0, D: 0 }[way]) };
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const article = this.#shown?.kind === 'article' && ARTICLES[+event.key - 1];
    if (article) {
      if (!event.repeat) this.#choose(article);
      return true;
    }
    const by = { PageDown: 1, PageUp: -1 }[event.key];
    if (!by || this.#shown || this.#pages < 2) return super.onKey(event);
    this.#turnPage(this.#page + by);
    return true;
  }

  /** The question in view: the one being asked, or the one just solved. */
  get #shown(): WordQuestion | undefined {
    return this.#held ? this.#last?.question : this.question;
  }

  get #pages(): number {
    return Math.ceil(this.state.cards.length / PAGE);
  }

  /** How many cards the table is laid out for. */
  get #seats(): number {
    return this.match.level ? this.#table.length : this.state.cards.length;
  }

  /** A level lays out only the cards that it asks for. */
  get #table(): number[] {
    if (this.match.level) {
      const { queue } = this.match.log.stateAt(0);
      return queue.map(({ card }) => card).sort((a, b) => a - b);
    }
    const first = this.#page * PAGE;
    return (
      this.#shown?.choices.map(Number) ??
      range(Math.min(PAGE, this.state.cards.length - first)).map((n) => first + n)
    );
  }

  #card(number: number): Card {
    return this.#shelf.withMedia(this.options, this.state.cards[number], number);
  }

  #speech(number: number): Speech {
    const { word, entry, recording } = this.#card(number);
    return {
      text: word,
      language: this.state.language,
      clip: entry ? clipOf(idOf(entry)) : recording,
    };
  }

  #mark(move: string): Mark | undefined {
    if (this.#last?.right && move === this.#last.move && this.#turn.card >= 0) return 'right';
    if (this.#held) return undefined;
    if (this.state.tried.includes(move)) return 'wrong';
    return move === this.advice?.move ? 'hint' : undefined;
  }

  #things(layers: Layers): Thing[] {
    const shown = this.#shown;
    const cards = shown?.kind === 'article' ? [shown.card] : this.#table;
    this.#view.layTable(this.state.cards[cards[0]].word, cards.length);
    if (shown?.kind !== 'article') {
      const rects = tableRects(layers, this.#seats, cards.length);
      return cards.flatMap((card, place) => this.#cardAt(layers, card, place, rects[place]));
    }
    const { card, choices } = articleRects(layers);
    const articles = ARTICLES.map((article, place) => {
      const since = article === this.#last?.move ? this.change.at : 0;
      return articleTile(choices[place], article, this.#mark(article), since);
    });
    return [...this.#cardAt(layers, shown.card, PAGE, card), ...articles];
  }

  #cardAt(layers: Layers, number: number, place: number, rect: Rect): Thing[] {
    const card = this.#card(number);
    const [article, noun] = partsOf(card, this.state.language);
    const picture = card.entry ? idOf(card.entry) : card.picture && this.#photos.get(card.picture);
    const turned = number === this.#turn.card;
    return this.#view.card(layers, place, {
      rect,
      front: { text: place === PAGE ? `… ${noun}` : caption(card, this.locale), picture },
      back: { text: noun, article, picture },
      turned,
      since: turned || number === this.#turn.before ? this.#turn.at : 0,
      mark: this.starred(keyOf('find', card)) ? 'known' : this.#mark(String(number)),
    });
  }

  #turnTo(card: number, aloud: boolean): void {
    if (card !== this.#turn.card)
      this.#turn = { card, before: this.#turn.card, at: performance.now() };
    if (aloud && card >= 0) this.say(this.#speech(card));
    this.requestUpdate();
  }

  #turnPage(page: number): void {
    if (this.#shown) return;
    this.#page = (page + this.#pages) % this.#pages;
    this.requestUpdate();
  }

  #choose(move: string): void {
    if (this.#held && this.question) this.putQuestion();
    else if (this.legalMoves().includes(move)) this.answer(move);
    else if (!ARTICLES.includes(move)) {
      if (!this.question) this.tell();
      this.#turnTo(+move, true);
    }
  }
}
