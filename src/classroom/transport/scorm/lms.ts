/** The school's system, through SCORM 1.2's calls. */
import { hash } from '../../../core/random.js';
import { playAs } from '../../../storage/players/scope.js';

interface Api {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** It is in a window around this one, or around the one that opened it. */
function apiAround(inner: Window | null): Api | undefined {
  if (!inner) return undefined;
  try {
    const { API } = inner as { API?: Api };
    if (API) return API;
  } catch {
    // A window of another origin.
  }
  return apiAround(inner.parent === inner ? inner.opener : inner.parent);
}

function timeSpan(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

/** Typing changes the work at every key, and a commit may be a request to the school's server. */
const COMMIT_MS = 1000;
const RETRY_MS = 5000;

/** By the end of an element's name, another value that it may hold for a moment without harm. */
const STAND_INS: Record<string, ((value: string) => string) | undefined> = {
  lesson_status: (status) => (status === 'incomplete' ? 'browsed' : 'incomplete'),
  exit: () => '',
  id: (id) => `${id}_`,
  type: () => 'performance',
  result: () => 'unanticipated',
  raw: (score) => `${score}.0`,
  min: (score) => `${score}.0`,
  max: (score) => `${score}.0`,
};

function standIn(name: string, value: string): string {
  return STAND_INS[name.split('.').at(-1) as string]?.(value) ?? `${value} `;
}

/** Fires `change` after each commit. */
export class Lms extends EventTarget {
  /** Of what was reported last. */
  state: 'sent' | 'sending' | 'failing' = 'sent';
  /** The system shows an attempt that is over, or gives no credit, so nothing is reported. */
  readonly readOnly: boolean;
  #api?: Api;
  readonly #reported = new Map<string, string>();
  /** What has changed since the last commit that worked. */
  readonly #unsent = new Set<string>();
  #timer = 0;

  constructor(api: Api) {
    super();
    this.#api = api;
    const mode = this.get('cmi.core.lesson_mode');
    this.readOnly =
      ['review', 'browse'].includes(mode) || this.get('cmi.core.credit') === 'no-credit';
    addEventListener('pagehide', () => this.#finish());
    addEventListener('online', () => this.state === 'failing' && this.commit());
  }

  get(name: string): string {
    return String(this.#api?.LMSGetValue(name) ?? '');
  }

  /** Sets those that have changed, and commits them soon. */
  report(values: Record<string, string>): void {
    const news = Object.entries(values).filter(
      ([name, value]) => this.#reported.get(name) !== value,
    );
    if (this.readOnly || !news.length) return;
    for (const [name, value] of news) {
      this.#reported.set(name, value);
      this.#unsent.add(name);
      this.#api?.LMSSetValue(name, value);
    }
    if (this.state !== 'sent') return;
    this.state = 'sending';
    this.#timer = window.setTimeout(() => this.commit(), COMMIT_MS);
  }

  commit(): void {
    clearTimeout(this.#timer);
    if (this.readOnly || !this.#api) return;
    this.#api.LMSSetValue('cmi.core.session_time', timeSpan(performance.now()));
    const sent = (this.state !== 'failing' || this.#commitStandIns()) && this.#tryCommit();
    this.state = sent ? 'sent' : 'failing';
    if (sent) this.#unsent.clear();
    else this.#timer = window.setTimeout(() => this.commit(), RETRY_MS);
    this.dispatchEvent(new Event('change'));
  }

  /** Moodle sends only what has changed since its last try, even a failed one. So all must change. */
  #commitStandIns(): boolean {
    const setAll = (valueFor: typeof standIn): void => {
      for (const name of this.#unsent)
        this.#api?.LMSSetValue(name, valueFor(name, this.#reported.get(name) ?? ''));
    };
    setAll(standIn);
    const sent = this.#tryCommit();
    setAll((_, value) => value);
    return sent;
  }

  #tryCommit(): boolean {
    try {
      return String(this.#api?.LMSCommit('')) === 'true';
    } catch {
      // Some systems let a failed request throw.
      return false;
    }
  }

  #finish(): void {
    this.commit();
    clearTimeout(this.#timer);
    this.#api?.LMSFinish('');
    this.#api = undefined;
  }
}

function connect(): Lms | undefined {
  const api = apiAround(window);
  if (!api) return undefined;
  api.LMSInitialize('');
  const connected = new Lms(api);
  // Pupils who share a browser keep their games apart.
  playAs(`lms${hash(connected.get('cmi.core.student_id')).toString(36)}`);
  return connected;
}

/** Nothing when the package is opened by itself. */
export const lms = connect();
