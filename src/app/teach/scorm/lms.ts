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

export class Lms {
  /** Called just before the session ends. */
  closing?: () => void;
  #api?: Api;

  constructor(api: Api) {
    this.#api = api;
    addEventListener('pagehide', () => this.#finish());
  }

  get(name: string): string {
    return String(this.#api?.LMSGetValue(name) ?? '');
  }

  set(values: Record<string, string | number>): void {
    for (const [name, value] of Object.entries(values)) this.#api?.LMSSetValue(name, String(value));
  }

  commit(): void {
    this.set({ 'cmi.core.session_time': timeSpan(performance.now()), 'cmi.core.exit': 'suspend' });
    this.#api?.LMSCommit('');
  }

  #finish(): void {
    this.closing?.();
    this.commit();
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
