/** How blocks look: in the program, where they can be worked, and still, in a toolbox or a hint. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../ui/icons.js';
import { isBlock, type Block, type BlockSpecs, type Part, type PartSpec } from './logic/block.js';
import type { Path } from './logic/tree.js';
import type { Words } from '../tags/code-lab/words.js';
import { limit, liveText } from '../../ui/limit.js';

export interface Look extends Pick<Words, 't' | 'say'> {
  specs: BlockSpecs;
  /** Missing where the blocks are only a picture. */
  work?: Work;
}

export interface Work {
  /** The classes that mark a part as chosen, running, wrong or being dragged. */
  marks(path: Path): string;
  /** Tab reaches it. */
  reachable(path: Path): boolean;
  /** The next step will go into this gap. */
  isNext(gap: Path): boolean;
  names(of: 'variable' | 'function'): string[];
  type(path: Path, text: string): void;
}

export const keyOf = (path: Path): string => path.join('.');
export const pathOf = (key = ''): Path => (key ? key.split('.').map(Number) : []);

const SIGNS: Record<string, string | undefined> = { '==': '=', '!=': '≠', '<': '<', '>': '>' };
/** Stands for a part in a block's words. No language has this character. */
const HOLE = '\ue000';
const LONGEST_FIELD = 24;

const choiceText = ({ say }: Look, value: string): string =>
  SIGNS[value] ?? say({ key: `menu.${value}` });

function sentence({ say }: Look, kind: string, [a, b, c]: string[]): string {
  return say({ key: `block.${kind}`, params: { a: a ?? '', b: b ?? '', c: c ?? '' } });
}

/** A block's first line, for a screen reader. */
export function spoken(look: Look, { kind, parts }: Block): string {
  const words = parts.map((part, n) => {
    if (typeof part !== 'string') return isBlock(part) ? spoken(look, part) : '';
    const menu = Array.isArray(look.specs[kind].parts?.[n]);
    return menu ? choiceText(look, part) : part || look.t('blocks.empty');
  });
  const forks = parts.filter(Array.isArray).length > 1;
  return sentence(look, kind, words) + (forks ? ` … ${look.t('block.else')}` : '');
}

const tabIndex = (work: Work, path: Path): number => (work.reachable(path) ? 0 : -1);

/** What is typed then takes the place of what was there. */
const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();

function field(look: Look, work: Work, text: string, spec: PartSpec, path: Path): TemplateResult {
  const { t } = look;
  const type = (event: Event): void => work.type(path, (event.target as HTMLInputElement).value);
  if (spec === 'truth') {
    return html`<span
      class="slot truth ${work.marks(path)}"
      role="button"
      aria-label=${t('blocks.test')}
      tabindex=${tabIndex(work, path)}
      data-path=${keyOf(path)}
      data-slot="truth"
    ></span>`;
  }
  if (spec === 'value' || spec === 'new variable' || spec === 'new function') {
    return html`<input
      class="slot ${work.marks(path)}"
      dir="ltr"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      ${limit(LONGEST_FIELD)}
      aria-label=${t(spec === 'value' ? 'blocks.number' : 'blocks.name')}
      tabindex=${tabIndex(work, path)}
      data-path=${keyOf(path)}
      data-slot=${spec}
      .style=${`width:${Math.max(2, text.length) + 2.5}ch`}
      .value=${liveText(text)}
      @input=${type}
      @focus=${selectAll}
      @click=${spec === 'value' ? selectAll : nothing}
    />`;
  }
  const named = typeof spec === 'string';
  const values = named ? [...new Set([...work.names(spec as 'variable'), text])] : spec;
  const option = (value: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === text)}>
      ${named ? value : choiceText(look, value)}
    </option>`;
  return html`<select
    class="menu"
    aria-label=${t(named ? 'blocks.name' : 'blocks.choice')}
    tabindex=${tabIndex(work, path)}
    @change=${type}
  >
    ${values.map(option)}
  </select>`;
}

function partOf(look: Look, part: Part, spec: PartSpec, path: Path): unknown {
  if (isBlock(part)) return piece(look, part, path);
  if (typeof part !== 'string') return nothing;
  if (look.work) return field(look, look.work, part, spec, path);
  const menu = typeof spec !== 'string' || spec === 'variable' || spec === 'function';
  const text = typeof spec === 'string' ? part : choiceText(look, part);
  return html`<span class=${menu ? 'menu' : spec === 'truth' ? 'slot truth' : 'slot'}
    >${text}</span
  >`;
}

/** Steps one under another, with a gap around each that another can be dropped into. */
export function stack(look: Look, steps: readonly Block[], path: Path = []): unknown {
  const { work } = look;
  if (!work) return steps.map((step) => piece(look, step));
  const gap = (n: number): TemplateResult =>
    html`<span
      class="gap ${work.isNext([...path, n]) ? 'next' : ''}"
      data-gap=${keyOf([...path, n])}
    ></span>`;
  if (!steps.length && path.length) {
    return html`<span
      class="mouth ${work.marks(path)}"
      role="button"
      aria-label=${look.t('blocks.inside')}
      tabindex=${tabIndex(work, path)}
      data-path=${keyOf(path)}
      data-gap=${keyOf([...path, 0])}
      data-line
    ></span>`;
  }
  return [steps.map((step, n) => [gap(n), piece(look, step, [...path, n])]), gap(steps.length)];
}

export function piece(look: Look, block: Block, path: Path = []): TemplateResult {
  const { work } = look;
  const { shape, hue, icon: picture, parts: specs = [] } = look.specs[block.kind];
  const holes = [0, 1, 2].map((n) => `${HOLE}${n}${HOLE}`);
  const words = sentence(look, block.kind, holes)
    .split(HOLE)
    .map((text, at) => {
      if (at % 2) return partOf(look, block.parts[+text], specs[+text], [...path, +text]);
      return text.trim() ? html`<span>${text.trim()}</span>` : nothing;
    });
  const bodies = block.parts.map((part, n) => {
    if (!Array.isArray(part)) return nothing;
    const otherwise = specs[n - 1] === 'body';
    return html`${otherwise ? html`<span class="head else">${look.t('block.else')}</span>` : nothing}
      <span class="body">${stack(look, part, [...path, n])}</span>`;
  });
  const sum = !!look.specs[block.kind].binds && specs[0] === 'value';
  return html`<span
    class="block ${shape} ${hue} ${work?.marks(path) ?? ''}"
    role=${work ? 'group' : nothing}
    aria-label=${work ? spoken(look, block) : nothing}
    tabindex=${work ? tabIndex(work, path) : nothing}
    data-path=${work ? keyOf(path) : nothing}
    data-slot=${work && shape !== 'step' ? shape : nothing}
    ?data-line=${!!work && shape === 'step'}
  >
    <span class="head" dir=${sum ? 'ltr' : nothing}
      >${picture ? icon(picture) : nothing}${words}</span
    >
    ${bodies}${specs.includes('body') ? html`<span class="foot"></span>` : nothing}
  </span>`;
}
