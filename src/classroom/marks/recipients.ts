/**
 * Which devices may read a row's feedback. Anybody who sees a code can send it again with a key of
 * their own, so neither a name nor a pupil's id is believed where it comes with several keys.
 */
import { grouped } from '../../core/grouped.js';
import { deviceKey, type Decisions } from './decisions.js';
import { accepted, type Script } from './owners.js';
import type { Entry, Try } from './register.js';

export interface Recipient {
  publicKey: string;
  /** The row's latest code that has this key. */
  script: Script;
  /** The only device that the row's codes came from. */
  alone: boolean;
  /** Unless it may read everything: the work that no other device sent. */
  mayRead?: (work: Try) => boolean;
}

/** For each entry, the latest first. `keys` are by code; a code may have none. */
export function recipientsOf(
  entries: readonly Entry[],
  keys: ReadonlyMap<string, string | undefined>,
  { trusted = {} }: Decisions,
): Recipient[][] {
  const bySender = grouped(entries.flatMap(accepted).map((each) => [each.sender, each] as const));
  return entries.map((entry) => {
    const own = accepted(entry);
    // Marks are kept by sender, so a code that was moved to another row still shares them.
    const related = [...new Set(own.map(({ sender }) => sender))].flatMap(
      (sender) => bySender.get(sender) ?? [],
    );
    const byKey = grouped(own.map((script) => [keys.get(script.code) ?? '', script] as const));
    byKey.delete('');
    return [...byKey].map(([publicKey, scripts]) => {
      const rivals = related.filter(({ code }) => keys.get(code) !== publicKey);
      const isTrusted = scripts.some(({ sender }) => trusted[deviceKey(sender, publicKey)]);
      const mayRead = ({ key, work }: Try): boolean =>
        !rivals.some(({ pieces }) => pieces[key]?.work === work);
      const alone = !rivals.length;
      return { publicKey, script: scripts[0], alone, ...(!alone && !isTrusted && { mayRead }) };
    });
  });
}
