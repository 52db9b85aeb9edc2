import type { Workbox } from 'workbox-window';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The service worker and installing: whether the app works offline, and whether an update waits. */
class Offline extends EventTarget {
  state: 'unavailable' | 'downloading' | 'ready' | 'incomplete' = 'unavailable';
  updateWaiting = false;
  /** Another tab accepted an update, so the files of this page's build are gone. */
  outdated = false;
  #workbox?: Workbox;
  #registration?: ServiceWorkerRegistration;
  #prompt?: InstallPrompt;
  #accepted = false;

  constructor() {
    super();
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt = event as InstallPrompt;
      this.#changed();
    });
    addEventListener('online', () => this.state === 'incomplete' && this.start());
  }

  get installable(): boolean {
    return !!this.#prompt;
  }

  install(): void {
    void this.#prompt?.prompt();
    this.#prompt = undefined;
    this.#changed();
  }

  update(): void {
    this.#accepted = true;
    if (this.outdated) location.reload();
    else this.#workbox?.messageSkipWaiting();
  }

  /** Has the service worker fetch these languages, or all. One that fails waits for a later visit. */
  async keepLanguages(languages?: string[]): Promise<void> {
    const { active, installing, waiting } = this.#registration ?? {};
    // An update brings every language with it.
    if (!active || installing || waiting) return;
    const { messageSW } = await import('workbox-window');
    await messageSW(active, { type: 'KEEP_LANGUAGES', languages });
  }

  async start(): Promise<void> {
    if (import.meta.env.DEV || !isSecureContext) return;
    try {
      await this.#register();
    } catch {
      this.state = 'incomplete';
    }
    this.#changed();
  }

  async #register(): Promise<void> {
    const { Workbox } = await import('workbox-window');
    const { serviceWorker } = navigator;
    const workbox = (this.#workbox = new Workbox('./sw.js'));
    const registration = (this.#registration = await workbox.register({ immediate: true }));
    if (!registration) return;
    let active = registration.active;
    serviceWorker.addEventListener('controllerchange', () => {
      if (this.#accepted) location.reload();
      this.outdated ||= !!active && active !== registration.active;
      active = registration.active;
    });
    // A worker becomes active only once every file is cached; a failed download makes it redundant.
    const assess = async (): Promise<void> => {
      // The page's own files prove nothing: the worker puts them back into a cleared cache.
      const cached = await caches.match('./offline.txt', { ignoreSearch: true });
      const { installing, waiting, active: current } = registration;
      if (current && cached) this.state = 'ready';
      else this.state = installing || waiting ? 'downloading' : 'incomplete';
      if (current && waiting && waiting !== current) this.updateWaiting = true;
      this.#changed();
    };
    // Workbox's own `waiting` event would miss every update after the first, even a failed one.
    const follow = (): void => registration.installing?.addEventListener('statechange', assess);
    registration.addEventListener('updatefound', follow);
    follow();
    registration.waiting?.addEventListener('statechange', assess);
    await assess();
    // The cache was cleared under a live worker. Only a new registration fills it again.
    if (active && this.state === 'incomplete') await registration.unregister();
    // An installed app can stay open for weeks without a navigation to trigger this check.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }

  #changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}

export const offline = new Offline();
