/** The codes that carry feedback: a whole class's, sealed for each device, or one pupil's. */
import * as v from 'valibot';
import { texts } from '../../compiled/en/feedback.js';
import { refusals } from '../../core/refusal.js';
import { feedbackShape, keyPairShape, type Feedback, type KeyPair } from '../pupils/feedback.js';
import { LIMITS } from '../lesson/limits.js';
import { attemptShape, textUpTo } from '../tasks/shapes.js';
import { findCodes, kindOfCode, pack, refuseCode, unpack } from './codec.js';
import { canSeal, isPublicKey, newKeyPair, seal, sharedKey, unseal } from './envelopes.js';

export const refuseFeedback = refusals(texts);

const MOST_ENVELOPES = 5000;

const forClassShape = v.object({
  /** Its id. */
  lesson: v.string(),
  /** The public half of a key that was made for this code alone. */
  from: v.string(),
  envelopes: v.pipe(v.array(v.string()), v.maxLength(MOST_ENVELOPES)),
});
export type ForClass = v.InferOutput<typeof forClassShape>;

/** It is for a device that has no key, so whoever has the code can read it. */
const forPupilShape = v.object({
  /** As a pupil's route names it: its code, or a ready lesson's name. */
  lesson: v.string(),
  name: textUpTo(LIMITS.name),
  pupil: textUpTo(100),
  /** For their next code, which the teacher's device then knows to be theirs. */
  keyPair: v.optional(keyPairShape),
  /** When their latest code was made. The next must count as later, whatever the new device's clock says. */
  handedIn: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e14))),
  /** By work key. */
  attempts: v.pipe(v.record(v.string(), attemptShape), v.maxEntries(LIMITS.tasks)),
  feedback: feedbackShape,
});
export type ForPupil = v.InferOutput<typeof forPupilShape>;

export async function readGiveBack(text: string): Promise<ForClass | ForPupil> {
  const codes = findCodes(text);
  const code = codes.find((each) => kindOfCode(each) === 'F');
  if (!code && codes.length) throw refuseFeedback('notFeedback');
  return unpack('F', code ?? text, v.parser(v.union([forClassShape, forPupilShape])));
}

export const packForPupil = (given: ForPupil): Promise<string> => pack('F', given);

export async function packForClass(
  lesson: string,
  letters: readonly { publicKey: string; feedback: Feedback }[],
): Promise<string> {
  const own = await newKeyPair();
  const envelopes = await Promise.all(
    letters.map(async ({ publicKey, feedback }) =>
      seal(await sharedKey(own, publicKey, lesson), feedback),
    ),
  );
  // In the order of the class list, an envelope's length would tell who got a long comment.
  return pack('F', { lesson, from: own.public, envelopes: envelopes.sort() } satisfies ForClass);
}

/** All that these keys open. */
export async function openWith(
  { lesson, from, envelopes }: ForClass,
  keyPairs: readonly KeyPair[],
): Promise<Feedback[]> {
  if (!canSeal()) throw refuseFeedback('insecure');
  if (!(await isPublicKey(from))) throw refuseCode('codeDamaged');
  const keys = await Promise.all(keyPairs.map((own) => sharedKey(own, from, lesson)));
  const opened = await Promise.all(
    keys.flatMap((key) => envelopes.map((envelope) => unseal(key, envelope))),
  );
  return opened.filter((each) => v.is(feedbackShape, each));
}
