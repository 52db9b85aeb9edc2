import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Translate } from '../../core/text.js';
import { button } from '../../ui/button.js';
import { BACK, CLOSE, END, FORWARD, PAUSE, PLAY } from '../../ui/icons.js';
import { SPEEDS, type Caption, type Demo, type StepPlayer } from './step-player.js';
import type { Text as ShellText } from '../../compiled/en/shell.js';

type T = Translate<ShellText>;

/** A table too wide for the panel scrolls, and keeps its lit column in sight. */
function stepTable(name: string, { rows, lit }: NonNullable<Caption['figures']>): TemplateResult {
  const reveal = (box?: Element): void =>
    queueMicrotask(() => {
      const cell = box?.querySelector<HTMLElement>('.lit');
      if (box && cell) box.scrollLeft = cell.offsetLeft - box.clientWidth / 2;
    });
  const row = ([heading, ...cells]: (typeof rows)[number]): TemplateResult =>
    html`<tr>
      <th scope="row">${heading}</th>
      ${cells.map((cell, index) => html`<td class=${index === lit ? 'lit' : ''}>${cell}</td>`)}
    </tr>`;
  return html`<div
    class="figures"
    dir="ltr"
    role="group"
    tabindex="0"
    aria-label=${name}
    ${ref(reveal)}
  >
    <table>
      ${rows.map(row)}
    </table>
  </div>`;
}

/** The demo's name or a menu of all of them, its pseudocode, and its queue or table. */
export function stepPanel(
  t: T,
  player: StepPlayer,
  demos: readonly Demo[],
  { line, list, figures }: Caption,
): TemplateResult {
  const { title, code, fixed } = player.demo as Demo;
  const pick = (event: Event): void =>
    player.open(demos[(event.target as HTMLSelectElement).selectedIndex]);
  const option = (demo: Demo): TemplateResult =>
    html`<option .selected=${demo.title === title}>${demo.title}</option>`;
  const codeLine = (text: string, index: number): TemplateResult =>
    html`<li aria-current=${index === line ? 'step' : 'false'}>${text}</li>`;
  const more = list ? list.length - list.items.length : 0;
  return html`<div class="steps">
    ${
      !fixed && demos.length > 1 && demos.some((demo) => demo.title === title)
        ? html`<select aria-label=${t('watch')} @change=${pick}>
            ${demos.map(option)}
          </select>`
        : html`<strong>${title}</strong>`
    }
    <ol class="code">
      ${code.split('\n').map(codeLine)}
    </ol>
    ${
      list
        ? html`<p class="list">
            <strong>${list.label}</strong>${list.items.map((item) => html`<bdi>${item}</bdi>`)}
            ${more > 0 ? html`<span dir="ltr">+${more}</span>` : nothing}
          </p>`
        : nothing
    }
    ${figures ? stepTable(title, figures) : nothing}
  </div>`;
}

/** The buttons that take the toolbar's place while watching. */
export function stepControls(t: T, player: StepPlayer): TemplateResult {
  const { playing, ended, index } = player;
  const setSpeed = (event: Event): void => {
    player.speed = (event.target as HTMLInputElement).valueAsNumber;
  };
  const look = 'bare flip';
  return html`${[
      {
        label: t('stepBack'),
        icon: BACK,
        look,
        repeats: true,
        disabled: !index,
        run: () => player.stepBy(-1),
      },
      {
        label: t(playing ? 'pause' : 'play'),
        icon: playing ? PAUSE : PLAY,
        look: 'bare primary',
        run: () => player.toggle(),
      },
      {
        label: t('step'),
        icon: FORWARD,
        look,
        repeats: true,
        disabled: ended,
        run: () => player.stepBy(1),
      },
      { label: t('toEnd'), icon: END, look, disabled: ended, run: () => player.seek(Infinity) },
    ].map(button)}
    <label class="speed">
      <span>${t('speed')}</span>
      <input
        type="range"
        max=${SPEEDS.length - 1}
        .value=${String(player.speed)}
        @input=${setSpeed}
      />
    </label>
    ${player.demo?.fixed ? nothing : button({ label: t('stopWatching'), icon: CLOSE, look: 'bare', run: () => player.close() })}`;
}

/** Space, the side arrows, Home, End and Escape drive the player from the board. */
export function stepKey(player: StepPlayer, { key }: KeyboardEvent): boolean {
  if (key === ' ') player.toggle();
  else if (key === 'ArrowRight' || key === 'ArrowLeft') player.stepBy(key === 'ArrowLeft' ? -1 : 1);
  else if (key === 'Home' || key === 'End') player.seek(key === 'End' ? Infinity : 0);
  else if (key === 'Escape' && !player.demo?.fixed) player.close();
  else return false;
  return true;
}
