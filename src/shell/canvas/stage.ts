import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { clamp } from '../../core/grid.js';
import type { Palette } from '../../ui/tokens.js';

/** Everything a view needs to paint once. Lengths are CSS pixels. */
export interface Frame {
  ctx: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  /** On the clock of `performance.now()`. */
  now: number;
  palette: Palette;
  /** The player asked for reduced motion. */
  calm: boolean;
  /** The page shows the game's scenery behind the canvas, so the view needs no backdrop. */
  placed: boolean;
  /** Asks for one more frame. Without it, nothing is drawn until something changes. */
  again(): void;
  /** How far an animation is, from 0 to 1, asking for frames until it ends. Always 1 when calm. */
  progress(start: number, ms: number): number;
  /** The nearest length that is a whole number of device pixels, for edges with no seams. */
  snap(length: number): number;
}

/** Moves something on to `now`, before that frame is painted. False once it needs no more frames. */
export type Ticker = (now: number) => boolean;

interface Painter {
  look(): Pick<Frame, 'palette' | 'calm' | 'placed'>;
  paint(frame: Frame): void;
}

/** A canvas that is sharp at any pixel ratio and draws only when asked to, while it can be seen. */
export class Stage implements ReactiveController {
  readonly canvas = document.createElement('canvas');
  width = 0;
  height = 0;
  ratio = 1;
  readonly #host: ReactiveControllerHost;
  readonly #painter: Painter;
  readonly #sizes = new ResizeObserver(([entry]) => this.#resize(entry));
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#onScreen = entries[entries.length - 1].isIntersecting;
    this.#refresh();
  });
  readonly #refresh = (): void => this.#host.requestUpdate();
  readonly #tickers = new Set<Ticker>();
  #onScreen = false;
  #request = 0;

  constructor(host: ReactiveControllerHost, painter: Painter) {
    (this.#host = host).addController(this);
    this.#painter = painter;
    this.canvas.setAttribute('aria-hidden', 'true');
    this.canvas.addEventListener('contextrestored', this.#refresh);
  }

  get visible(): boolean {
    return this.#onScreen && !document.hidden;
  }

  /** Repaints in the next frame. Every update of the element does this too. */
  readonly invalidate = (): void => {
    if (this.#request || !this.visible) return;
    this.#request = requestAnimationFrame((now) => {
      this.#request = 0;
      for (const tick of this.#tickers) if (!tick(now)) this.#tickers.delete(tick);
      this.#draw(now);
      if (this.#tickers.size) this.invalidate();
    });
  };

  keepTicking(ticker: Ticker): void {
    this.#tickers.add(ticker);
    this.invalidate();
  }

  hostConnected(): void {
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    this.#sizes.observe(this.canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
    this.#sightings.observe(this.canvas);
    document.addEventListener('visibilitychange', this.#refresh);
  }

  hostUpdated(): void {
    this.invalidate();
  }

  hostDisconnected(): void {
    this.#sizes.disconnect();
    this.#sightings.disconnect();
    document.removeEventListener('visibilitychange', this.#refresh);
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#onScreen = false;
  }

  #resize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const ratio = (this.ratio = devicePixelRatio);
    // The exact size is off by at most a pixel's rounding, except where the ratio is emulated.
    const pixels = (css: number, exact = -9): number =>
      Math.abs(exact - css * ratio) <= 1 ? exact : Math.round(css * ratio);
    this.width = contentRect.width;
    this.height = contentRect.height;
    this.canvas.width = pixels(this.width, devicePixelContentBoxSize?.[0].inlineSize);
    this.canvas.height = pixels(this.height, devicePixelContentBoxSize?.[0].blockSize);
    // Resizing clears the canvas; waiting for the next frame would show it blank.
    if (this.visible) this.#draw(performance.now());
    this.#refresh();
  }

  #draw(now: number): void {
    const { width, height, ratio, invalidate: again } = this;
    const ctx = this.canvas.getContext('2d');
    if (!ctx || !width || !height) return;
    const look = this.#painter.look();
    ctx.reset();
    ctx.scale(ratio, ratio);
    this.#painter.paint({
      ...look,
      ctx,
      width,
      height,
      ratio,
      now,
      again,
      progress: (start, ms) => {
        const done = look.calm ? 1 : clamp((now - start) / ms, 0, 1);
        if (done < 1) again();
        return done;
      },
      snap: (length) => Math.round(length * ratio) / ratio,
    });
  }
}
