import { html, type TemplateResult } from 'lit';
import { attributesOf, choice, text, type OptionValues } from '../../../core/options.js';
import type { Phrase } from '../../../core/text.js';
import { COMMON_ATTRIBUTES } from '../../../shell/element/attributes.js';
import { define } from '../../../shell/element/define.js';
import { languages } from '../../../shell/language/languages.js';
import { optionFields } from '../../../shell/panels/option-fields.js';
import { button } from '../../../ui/button.js';
import { field, textField, valueOf } from '../../../ui/fields.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { readableOn } from '../../../ui/tokens.js';
import { CARDS, gameName } from '../../frame/catalogue.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import { pageStyles } from '../../frame/page-styles.js';
import { Page } from '../../frame/page.js';
import type { Attributes, RouteTo } from '../../frame/routes.js';
import { SITE_COLOURS } from '../../frame/site-colours.js';
import { Picker } from '../picker.js';
import { LessonSnippet } from './lesson-snippet.js';
import { frameSnippet, LONGEST_SNIPPET, scriptSnippet, standalonePage } from './snippets.js';
import { ProjectChoice } from './project-choice.js';
import { makeWords } from '../../code/make/words.js';

type SiteColour = (typeof SITE_COLOURS)[number];

const LONGEST_SEED = 100;
const USUAL_COLOURS: Record<SiteColour, string> = { accent: '#ffc53d', paper: '#fbf3e4' };
const { theme, controls, hints, muted } = COMMON_ATTRIBUTES;
const lang = choice(['auto', ...languages().map(({ code }) => code)]);
const options = { lang, theme, controls, hints, muted, seed: text(LONGEST_SEED) };

/** Builds what puts a game or a lesson on somebody's own page. */
export class EmbedPage extends Page<RouteTo<'embed'>> {
  static override styles = [pageStyles];
  override layout: Page['layout'] = 'wide';
  readonly #words = wordsOf(this);
  readonly #picker = new Picker(this, CARDS, () => attributesOf(options, this.#values));
  /** As `#rrggbb`, those that the teacher has set. */
  readonly #colours: Record<string, string> = {};
  #values: OptionValues = Object.fromEntries(
    Object.entries(options).map(([name, spec]) => [name, spec.default]),
  );
  readonly #project = new ProjectChoice(this, this.#picker);
  readonly #lesson = new LessonSnippet(this);

  protected override async open(): Promise<void> {
    await this.#picker.choose(CARDS[0].tag);
  }

  protected heading(): string {
    return this.t('embed');
  }

  protected body(): TemplateResult {
    const refusal = html`<p class="sheet">${this.#words('noSnippet')}</p>`;
    const refused = this.#picker.state === 'refused';
    return this.#picker.render(
      this.#fields(),
      refused ? refusal : this.#snippets(),
      this.#project.render(),
    );
  }

  #fields(): unknown {
    const values = this.#values;
    const setSeed = (seed: string): void => this.#set({ seed });
    return [
      optionFields(
        { options },
        values,
        (phrase) => this.#label(phrase),
        (next) => this.#set(next),
      ),
      SITE_COLOURS.map((name) => this.#colourField(name)),
      textField(this.#words('seed'), String(values.seed), LONGEST_SEED, setSeed, 0, {
        whenDone: true,
      }),
    ];
  }

  #label({ key }: Phrase): string {
    const t = this.#words;
    const [, name, value] = key.split('.');
    if (name !== 'lang') return t(key.slice('opt.'.length) as 'theme');
    const language = languages().find(({ code }) => code === value);
    return language?.name ?? t(value ? 'theme.auto' : 'language');
  }

  #colourField(name: SiteColour): TemplateResult {
    const pick = (event: Event): void => this.#setColour(name, valueOf(event));
    const control = html`<input type="color" value=${USUAL_COLOURS[name]} @change=${pick} />`;
    return field(this.#words(`colour.${name}`), control);
  }

  #snippets(): TemplateResult {
    const t = this.#words;
    const { attributes, style, tag } = this.#picker;
    const styled = { ...attributes, ...(style && { style }) };
    const colours = Object.fromEntries(
      Object.entries(this.#colours).map(([name, hex]) => [name, hex.slice(1)]),
    );
    const framed = { page: 'frame', tag, attributes: { ...attributes, ...colours } } as const;
    const run = (): Promise<void> => this.#saveFile(tag, styled);
    const boxes = (): unknown => [
      copyBox(this, t('snippet'), scriptSnippet(tag, styled), 3),
      copyBox(this, t('frameSnippet'), frameSnippet(framed, gameName(this, tag)), 3),
    ];
    const save = (): void => download(`${tag}.txt`, scriptSnippet(tag, styled), 'text/plain');
    const asFile = { label: makeWords(this)('snippetFile'), icon: DOWNLOAD, run: save };
    return html`<section class="sheet">
        ${JSON.stringify(attributes).length <= LONGEST_SNIPPET ? boxes() : button(asFile)}
        <div class="row">
          ${button({ label: t('oneFile'), icon: DOWNLOAD, look: 'primary', run })}
          <span class="soft">${t('oneFileText')}</span>
        </div>
      </section>
      ${this.#lesson.render(colours)}`;
  }

  #set(changes: OptionValues): void {
    this.#values = { ...this.#values, ...changes };
    void this.#picker.refresh();
  }

  #setColour(name: SiteColour, colour: string): void {
    this.#colours[name] = colour;
    this.#picker.style = Object.entries(this.#colours)
      .map(([each, hex]) => `--recess-${each}:${hex}`)
      .join(';');
    // The text must be the theme's that can be read on this background.
    this.#set(name === 'paper' ? { theme: readableOn(colour) === '#fff' ? 'dark' : 'light' } : {});
  }

  async #saveFile(tag: string, attributes: Attributes): Promise<void> {
    if (!(await this.#picker.settled())) return;
    await standalonePage(tag, attributes, gameName(this, tag)).then(
      (markup) => download(`${tag}.html`, markup, 'text/html'),
      () => this.notify(this.t('notLoaded')),
    );
  }
}

define('recess-embed-page', EmbedPage);
