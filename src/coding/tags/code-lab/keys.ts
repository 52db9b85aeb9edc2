import type { Session } from './session.js';

export type Command = 'back' | 'forward' | 'end' | 'toggle' | 'run';

/** What a key asks of the lab, if anything. All but Ctrl+Enter work only on the board. */
export function commandFor(
  { key, ctrlKey, metaKey, altKey, target }: KeyboardEvent,
  { playback, stale }: Session,
  spectated: boolean,
): Command | undefined {
  if (key === 'Enter' && (ctrlKey || metaKey)) return 'run';
  if (ctrlKey || metaKey || altKey || !(target as Element).closest('.board')) return undefined;
  const midway = playback && !stale && (!playback.ended || spectated);
  const commands: Record<string, Command | undefined> = {
    ArrowLeft: 'back',
    ArrowRight: 'forward',
    End: 'end',
    Enter: 'run',
    ' ': midway ? 'toggle' : 'run',
  };
  return commands[key];
}

/** In the Python editor, Escape is the first half of the way out. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  !!(target as Element).closest('.source');
