/** The contents of the help and settings dialogs. */
import { html, nothing, type TemplateResult } from 'lit';
import { parseOptions, withoutHidden, type OptionValues } from '../../core/options.js';
import type { Setup } from '../../core/rules.js';
import type { Translate } from '../../core/text.js';
import { button, type Action } from '../../ui/button.js';
import type { TagText } from '../element/definition.js';
import { CHECK } from '../../ui/icons.js';
import { optionFields } from './option-fields.js';
import type { PuzzleBox } from './puzzle-box.js';
import type { Text as ShellText } from '../../compiled/en/shell.js';
import { readAloud } from '../language/read-aloud.js';
import type { Locale } from '../language/locale.js';

type T = Translate<ShellText & TagText>;

export function helpSheet(
  t: T,
  locale: Locale,
  extra: unknown,
  shortcuts: boolean,
  watch?: Action,
): TemplateResult {
  const paragraphs = (key: keyof TagText): TemplateResult[] =>
    t(key)
      .split('\n')
      .map((line) => html`<p>${line}</p>`);
  return html`<div class="said">
      <div class="rules">${paragraphs('rules')}</div>
      ${readAloud(t('rules'), locale)}
    </div>
    ${extra}
    <h3>${t('keysTitle')}</h3>
    ${paragraphs('keys')}${shortcuts ? html`<p>${t('commonKeys')}</p>` : nothing}
    <h3>${t('howTitle')}</h3>
    ${paragraphs('how')}${watch ? button({ ...watch, look: 'primary' }) : nothing}`;
}

interface SettingsHost {
  t: T;
  locale: Locale;
  setup: Setup<OptionValues>;
  example?: string;
  box: PuzzleBox;
  refresh(): void;
  /** Resolves once the settings are in force, or rejects with what was wrong. */
  apply(options: OptionValues, puzzle: string): Promise<void>;
}

/** Not a `<form>`: a sandboxed frame would refuse to submit it. */
export function settingsSheet(
  host: SettingsHost,
  current: OptionValues,
  more: unknown,
): () => TemplateResult {
  const { t, example, box } = host;
  let options = current;
  box.open();
  const change = (next: OptionValues): void => {
    options = next;
    host.refresh();
  };
  const run = async (): Promise<void> => {
    const specs = host.setup.options;
    try {
      const chosen =
        options === current ? current : parseOptions(specs, withoutHidden(specs, options));
      await host.apply(chosen, box.text.trim() && box.text);
    } catch (error) {
      box.problem = error;
    }
    host.refresh();
  };
  return () =>
    html`${optionFields(host.setup, options, host.locale.text, change)}
      ${example ? box.render(t('ownPuzzle'), example) : nothing} ${more}
      ${box.problem ? html`<p class="problem" role="alert">${host.locale.explain(box.problem, true)}</p>` : nothing}
      <footer>${button({ label: t('apply'), icon: CHECK, look: 'primary', run })}</footer>`;
}
