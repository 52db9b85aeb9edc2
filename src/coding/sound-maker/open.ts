/** The way in to making sounds. It is loaded when somebody wants to. */
import type { Effect } from '../project/drafts.js';
import { bytesOf, fromBase64, refuse } from '../project/files.js';
import { stemOf, type Entry } from '../studio/own-media.js';
import type { Job, Work, Workshop } from '../studio/workshop.js';
import { EffectPage } from './effect-page.js';
import { effectIn, PRESETS } from './effect.js';
import { samplesIn } from './recording.js';
import { RecordPage, type Recording } from './record-page.js';

function openEffect(shop: Workshop, job: Job, effect: Effect): void {
  const page = new EffectPage(shop, job, effect);
  shop.office.dialogs.open(shop.office.t('sound.make'), () => page.render());
}

function openRecorder(shop: Workshop, job: Job, take?: Recording): void {
  const page = new RecordPage(shop, job, take);
  shop.office.dialogs.open(shop.office.t('sound.record'), () => page.render());
}

export function newSound(shop: Workshop, way: 'effect' | 'take'): void {
  const job = shop.begin({ name: shop.freeName('sounds', 'my_sound') });
  if (way === 'effect') openEffect(shop, job, PRESETS.jump);
  else openRecorder(shop, job);
}

export async function resumeSound(shop: Workshop, job: Job, { effect, take }: Work): Promise<void> {
  if (!take) return openEffect(shop, job, effect ?? PRESETS.jump);
  const { wav, from, to } = take;
  openRecorder(shop, job, { samples: await samplesIn(fromBase64(wav)), from, to });
}

/** One that was made with the sliders gets them back. Any other can be cut shorter. */
export async function reopenSound(shop: Workshop, { paths: [origin] }: Entry): Promise<void> {
  const file = bytesOf(origin, shop.office.desk.files[origin]);
  const [job, effect] = [shop.begin({ name: stemOf(origin), origin }), effectIn(file)];
  if (effect) return openEffect(shop, job, effect);
  const samples = await samplesIn(file).catch(() => {
    throw refuse('badFile', { name: origin });
  });
  openRecorder(shop, job, { samples, from: 0, to: 100 });
}
