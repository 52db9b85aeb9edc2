import { html, nothing, type TemplateResult } from 'lit';
import { texts } from '../../../compiled/en/progress.js';
import { CHECK, FLAG, icon, STAR, TROPHY } from '../../../ui/icons.js';
import { cardOf, gameName, pictureOf } from '../../frame/catalogue.js';
import type { JourneyWords } from '../journey/words.js';
import type { Page } from '../../frame/page.js';
import type { Progress } from './progress.js';
import { isWon, stickersOf, type Sticker } from './stickers.js';

const MARKS = { stars: STAR, days: CHECK, journey: FLAG, feat: TROPHY };
const COLOURS = { stars: '#ffc53d', days: '#7ed9a4', journey: '', feat: '' };

export function album(
  page: Page,
  progress: Progress,
  words: Record<string, JourneyWords>,
): TemplateResult {
  const t = page.translator(texts);
  const stickers = stickersOf(progress);
  const task = ({ kind, tag = '', need }: Sticker): string => {
    if (kind === 'feat') return words[tag]('feat');
    return kind === 'journey'
      ? t('sticker.journey', { name: gameName(page, tag) })
      : t(`sticker.${kind}`, { n: need });
  };
  const sticker = (each: Sticker): TemplateResult => {
    const { kind, tag, need, have } = each;
    const won = isWon(each);
    return html`<li class="sticker ${kind} ${won ? 'won' : ''}">
      <div
        role="img"
        aria-label=${t(won ? 'stickerWon' : 'stickerToWin')}
        .style=${`--accent:${cardOf(tag ?? '')?.accent ?? COLOURS[kind]}`}
      >
        ${tag ? html`<img src=${pictureOf(tag)} alt="" loading="lazy" />` : html`<b>${need}</b>`}
        ${icon(MARKS[kind])}
      </div>
      <span>${task(each)}</span>
      ${won || need === 1 ? nothing : html`<bdi class="soft" dir="ltr">${have} / ${need}</bdi>`}
    </li>`;
  };
  const won = stickers.filter(isWon);
  return html`<section class="sheet">
    <h2>${t('album', { n: won.length, total: stickers.length })}</h2>
    <ul class="album">
      ${[...won, ...stickers.filter((each) => !isWon(each))].map(sticker)}
    </ul>
  </section>`;
}
