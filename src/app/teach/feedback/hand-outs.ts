/** Making the codes that the teacher gives back. */
import { feedbackFor, hasComments } from '../../../classroom/marks/feedback-for.js';
import { recipientsOf, type Recipient } from '../../../classroom/marks/recipients.js';
import { deviceKey, moving, seeing, trusting } from '../../../classroom/marks/decisions.js';
import { handInOf } from '../../../classroom/marks/markbook-store.js';
import { accepted } from '../../../classroom/marks/owners.js';
import type { Entry } from '../../../classroom/marks/register.js';
import type { HandIn } from '../../../classroom/pupils/hand-in.js';
import { LIMITS } from '../../../classroom/lesson/limits.js';
import { senderKey } from '../../../classroom/pupils/school-class.js';
import { canSeal, isPublicKey, newKeyPair } from '../../../classroom/transport/envelopes.js';
import { packForClass, packForPupil } from '../../../classroom/transport/give-back.js';
import { grouped } from '../../../core/grouped.js';
import { hash } from '../../../core/random.js';
import { pupilKey } from '../lessons/give.js';
import type { Desk } from '../marking/desk.js';
import type { Table } from '../results/table.js';

export const hasFeedback = (entry: Entry, { comments }: Desk): boolean =>
  entry.percent !== undefined || hasComments(entry, comments.on);

/** From now on, any other work from these pupils is news. */
function noteGivenBack(desk: Desk, entries: readonly Entry[]): void {
  const marks = entries.flatMap(({ cells }) => cells.map((cell) => cell.tries[0] ?? cell));
  const keys = marks.filter(({ seen }) => !seen).map(({ givenKeys }) => givenKeys[0]);
  if (keys.length) desk.decide(seeing(keys));
}

async function publicKeys({ scheme, entries }: Table): Promise<Map<string, string | undefined>> {
  const keys = new Map<string, string | undefined>();
  // One at a time, since a code may hold whole projects.
  for (const { code } of entries.flatMap(accepted)) {
    const key = (await handInOf(scheme, code))?.publicKey;
    keys.set(code, key && (await isPublicKey(key)) ? key : undefined);
  }
  return keys;
}

export interface ClassCode {
  /** Nothing if no device could read it. */
  code?: string;
  /** For each of the table's entries. */
  recipients: Recipient[][];
}

export async function codeForClass(table: Table, desk: Desk): Promise<ClassCode> {
  const { lesson, entries } = table;
  const recipients = recipientsOf(entries, await publicKeys(table), desk.decisions);
  const made = Date.now();
  const letters = entries.flatMap((entry, row) =>
    recipients[row].map(({ publicKey, mayRead }) => ({
      publicKey,
      feedback: feedbackFor(lesson, entry, desk.comments.on, made, mayRead),
    })),
  );
  const code = letters.length ? await packForClass(lesson.id, letters) : undefined;
  noteGivenBack(
    desk,
    entries.filter((_, row) => recipients[row].length),
  );
  return { code, recipients };
}

/** Who the pupil's next code is to be from, so that it comes to this row. */
async function identityOf(
  { scheme }: Table,
  desk: Desk,
  entry: Entry,
): Promise<{ name: string; pupil: string }> {
  const script = accepted(entry).find(({ code }) => !desk.decisions.moved[code]);
  const { name, pupil } = (script && (await handInOf(scheme, script.code))) ?? {};
  if (name && pupil) return { name, pupil };
  const madeUp = {
    name: entry.name.slice(0, LIMITS.name),
    pupil: hash(`${scheme.lesson.id}|${entry.id}`).toString(36),
  };
  // Codes that name no device follow the one that uses their name, so their row needs no telling.
  if (entry.onList || !script) desk.decide(moving(senderKey(madeUp), entry.id));
  return madeUp;
}

async function latestAttempts(
  { scheme, lesson }: Table,
  entry: Entry,
): Promise<HandIn['attempts']> {
  const attempts: HandIn['attempts'] = {};
  const latest = entry.cells
    .slice(0, lesson.tasks.length)
    .flatMap(({ tries }) => tries.slice(0, 1));
  for (const [code, keys] of grouped(
    latest.map(({ script, key }) => [script.code, key] as const),
  )) {
    const sent = (await handInOf(scheme, code))?.attempts ?? {};
    for (const key of keys.filter((each) => sent[each])) attempts[key] = sent[key];
  }
  return attempts;
}

export async function codeForPupil(table: Table, desk: Desk, entry: Entry): Promise<string> {
  const identity = await identityOf(table, desk, entry);
  const keyPair = canSeal() ? await newKeyPair() : undefined;
  const feedback = feedbackFor(table.lesson, entry, desk.comments.on, Date.now());
  const code = await packForPupil({
    ...identity,
    keyPair,
    handedIn: accepted(entry).at(0)?.made,
    lesson: await pupilKey(table.lesson),
    attempts: await latestAttempts(table, entry),
    feedback: { ...feedback, senders: [...new Set([senderKey(identity), ...feedback.senders])] },
  });
  if (keyPair) desk.decide(trusting(deviceKey(senderKey(identity), keyPair.public), true));
  noteGivenBack(desk, [entry]);
  return code;
}
