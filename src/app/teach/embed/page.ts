import { html, type TemplateResult } from 'lit';
import { attributesOf, choice, text, type OptionValues } from '../../../core/options.js';
import type { Phrase } from '../../../core/text.js';
import { languages } from '../../../shell/language/languages.js';
import { COMMON_ATTRIBUTES } from '../../../shell/element/attributes.js';
import { readableOn } from '../../../ui/tokens.js';
import { button } from '../../../ui/button.js';
import { download } from '../../../ui/files.js';
import { DOWNLOAD } from '../../../ui/icons.js';
import { optionFields } from '../../../shell/panels/option-fields.js';
import { gameName, CARDS } from '../../frame/catalogue.js';
import { copyBox, wordsOf } from '../../frame/page-parts.js';
import { valueOf } from '../../../ui/fields.js';
import type { PageFunction } from '../../frame/view.js';
import { Picker } from '../picker.js';
import { SITE_COLOURS } from '../../frame/site-colours.js';
import { lessonSnippet } from './lesson-snippet.js';
import { frameSnippet, scriptSnippet, standalonePage } from './snippets.js';

const { theme, controls, hints, muted } = COMMON_ATTRIBUTES;
const lang = choice(['auto', ...languages().map(({ code }) => code)]);
const options = { lang, theme, controls, hints, muted, seed: text(100) };

const embed: PageFunction = async (page) => {
  const t = wordsOf(page);
  let values: OptionValues = Object.fromEntries(
    Object.entries(options).map(([name, spec]) => [name, spec.default]),
  );
  const picker = new Picker(page, CARDS, () => attributesOf(options, values));
  const [lesson] = await Promise.all([lessonSnippet(page), picker.choose(CARDS[0].tag)]);
  /** As `#rrggbb`, those that the teacher has set. */
  const colours: Record<string, string> = {};

  const colourField = (name: (typeof SITE_COLOURS)[number]): TemplateResult => {
    const pick = (event: Event): void => {
      colours[name] = valueOf(event);
      picker.style = Object.entries(colours)
        .map(([each, colour]) => `--recess-${each}:${colour}`)
        .join(';');
      // The text must be the theme's that can be read on this background.
      set(
        name === 'paper'
          ? { ...values, theme: readableOn(colours.paper) === '#fff' ? 'dark' : 'light' }
          : values,
      );
    };
    return html`<label class="field">
      <span>${t(`colour.${name}`)}</span>
      <input type="color" value=${name === 'paper' ? '#fbf3e4' : '#ffc53d'} @change=${pick} />
    </label>`;
  };

  const set = (next: OptionValues): void => {
    values = next;
    void picker.refresh();
  };
  const label = ({ key }: Phrase): string => {
    const [, name, value] = key.split('.');
    if (name === 'lang')
      return (
        languages().find(({ code }) => code === value)?.name ?? t(value ? 'theme.auto' : 'language')
      );
    return t(key.slice('opt.'.length) as 'theme');
  };

  const body = (): TemplateResult => {
    const attributes = { ...picker.attributes, ...(picker.style && { style: picker.style }) };
    const query = Object.fromEntries(
      Object.entries(colours).map(([name, hex]) => [name, hex.slice(1)]),
    );
    const tag = picker.element.localName;
    const title = gameName(page, tag);
    const save = (): Promise<void> =>
      standalonePage(tag, attributes, title).then(
        (page) => download(`${tag}.html`, page, 'text/html'),
        () => page.notify(page.t('notLoaded')),
      );
    const seed = (event: Event): void => set({ ...values, seed: valueOf(event) });
    return picker.render(
      html`${optionFields({ options }, values, label, set)} ${SITE_COLOURS.map(colourField)}
        <label class="field tall">
          <span>${t('seed')}</span>
          <input maxlength="100" dir="auto" @change=${seed} />
        </label>`,
      picker.state === 'refused'
        ? html`<p class="sheet">${t('noSnippet')}</p>`
        : html`<section class="sheet">
              ${copyBox(page, t('snippet'), scriptSnippet(tag, attributes), 3)}
              ${copyBox(page, t('frameSnippet'), frameSnippet(tag, { ...picker.attributes, ...query }, title), 3)}
              <div class="row">
                ${button({ label: t('oneFile'), icon: DOWNLOAD, look: 'primary', run: save })}
                <span class="soft">${t('oneFileText')}</span>
              </div>
            </section>
            ${lesson.render(query)}`,
    );
  };
  return { layout: 'wide', title: () => page.t('embed'), body, leave: lesson.close };
};

export default embed;
