/** The device's own voices. */

/** Some browsers inside other apps have no speech synthesis at all. */
const synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;

const tagOf = (tag: string): string => tag.toLowerCase().replaceAll('_', '-');

/** Where a language's voices differ too much to be understood: zh-HK speaks Cantonese. */
const USUAL_REGION: Readonly<Record<string, string | undefined>> = { zh: 'zh-cn' };

/** A voice that is not local would send the text to a server. */
export function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const wanted = tagOf(language);
  const voices = synthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  return (
    voices.find(({ lang }) => [wanted, USUAL_REGION[wanted]].includes(tagOf(lang))) ??
    voices.find(({ lang }) => tagOf(lang).split('-')[0] === wanted.split('-')[0])
  );
}

/** Voices often come after the page. Gives the way to stop listening. */
export function onVoicesChanged(changed: () => void): () => void {
  synthesis?.addEventListener('voiceschanged', changed);
  return () => synthesis?.removeEventListener('voiceschanged', changed);
}

/** Ends what is being said, and tells its speaker. */
let hush: (() => void) | undefined;

/**
 * Says a text in place of whatever we were saying, and gives the way to stop it. `ended` is called
 * once, however it ends.
 */
export function speak(
  text: string,
  voice: SpeechSynthesisVoice,
  rate: number,
  ended?: () => void,
): () => void {
  hush?.();
  const finish = (): void => {
    if (hush !== stop) return;
    hush = undefined;
    ended?.();
  };
  // Cancelling silences the whole page, so it is done only while this is still speaking.
  const stop = (): void => {
    if (hush !== stop) return;
    finish();
    synthesis?.cancel();
  };
  hush = stop;
  const settings = { voice, lang: voice.lang, rate, onend: finish, onerror: finish };
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
  return stop;
}
