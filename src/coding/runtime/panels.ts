/** What the coding tags show of Python. Their texts must include python.json. */
import { css, html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import type { TemplateResult } from 'lit';
import type { Phrase } from '../../core/text.js';
import { readAloud, type Wording } from '../../shell/language/read-aloud.js';
import { button } from '../../ui/button.js';
import { CHECK, RESTART } from '../../ui/icons.js';
import { explainFault, pythonWords, type Fault } from './fault.js';
import { PYTHON_POLICY } from './frame-script.js';
import { withPlainPunctuation } from './punctuation.js';
import { pythonSource } from './source.js';

type Say = (phrase: Phrase) => string;

export const pythonStyles = css`
  .python-state {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 10px;
    overflow-wrap: anywhere;

    progress {
      accent-color: var(--accent);
    }
  }

  .fault {
    display: grid;
    justify-items: start;
    gap: 4px;

    code {
      color: var(--soft);
      font-size: 13px;
    }
  }
`;

/** Renders its host again whenever Python's download or start gets further. */
export class PythonProgress implements ReactiveController {
  readonly #changed: () => void;

  constructor(host: ReactiveControllerHost) {
    this.#changed = () => host.requestUpdate();
    host.addController(this);
  }

  hostConnected(): void {
    pythonSource.addEventListener('change', this.#changed);
  }

  hostDisconnected(): void {
    pythonSource.removeEventListener('change', this.#changed);
  }
}

/** Why Python is not ready yet, in words. Nothing once it is. */
export function pythonStatePhrase(): Phrase | undefined {
  const { state } = pythonSource;
  if (state === 'ready' || state === 'idle') return undefined;
  return { key: `python.${state}`, params: { policy: PYTHON_POLICY } };
}

export function pythonStatePanel(say: Say, retry: () => unknown): unknown {
  const { state, progress } = pythonSource;
  const phrase = pythonStatePhrase();
  if (!phrase) return nothing;
  const waiting = state === 'downloading' || state === 'starting';
  const again = { label: say({ key: 'python.retry' }), icon: RESTART, run: retry };
  return html`<div class="python-state ${waiting ? '' : 'problem'}" role="status">
    <span>${say(phrase)}</span>
    ${waiting ? html`<progress aria-hidden="true" value=${progress || nothing}></progress>` : nothing}
    ${state === 'failed' || state === 'broken' ? button(again) : nothing}
  </div>`;
}

/** A line, with its file unless that is `main`. */
export function placeOf({ file, line }: Pick<Fault, 'file' | 'line'>, main: string): Phrase {
  return { key: file === main ? 'fault.line' : 'fault.place', params: { n: line, name: file } };
}

/** A sentence about a line, which can be read aloud. `place` may be empty. */
export function saidAt(locale: Wording, place: string, sentence: string): TemplateResult {
  return html`<div class="said">
    <p>${place ? html`<strong>${place}</strong>` : nothing} ${sentence}</p>
    ${readAloud(`${place} ${sentence}`.trim(), locale)}
  </div>`;
}

/** The sentence, Python's own words beneath it and, given an editor, the one-tap fix for signs. */
export function faultPanel(
  locale: Wording,
  fault: Fault,
  editor?: { text: string },
  main = fault.file,
  offer: unknown = nothing,
): unknown {
  const say = locale.text;
  const words = pythonWords(fault);
  const [place, sentence] = [fault.line ? say(placeOf(fault, main)) : '', say(explainFault(fault))];
  const fixable =
    editor && fault.type === 'SyntaxError' && withPlainPunctuation(editor.text) !== editor.text;
  const fix = (): unknown => editor && (editor.text = withPlainPunctuation(editor.text));
  return html`<div class="fault problem" role="alert">
    ${saidAt(locale, place, sentence)}
    ${words ? html`<code lang="en" dir="ltr">${words}</code>` : nothing}
    ${fixable ? button({ label: say({ key: 'fault.fix' }), icon: CHECK, look: 'primary', run: fix }) : nothing}
    ${offer}
  </div>`;
}
