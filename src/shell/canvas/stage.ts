import type { ReactiveController, ReactiveElement } from 'lit';
import { afterPaint, painting } from '../time/after-paint.js';
import { isUnderWay, type Layers, type Look, type Posing } from './frame.js';
import { Layer, layersOn, type Plan, type Setting } from './layer.js';
import { isUnseen, poseAt } from './pose.js';

/** Moves something on to `now`, before that frame is painted. False once it needs no more frames. */
export type Ticker = (now: number) => boolean;

interface Painter {
  look(): Look;
  paint(layers: Layers): void;
}

/** A wait for an animation that is longer than this is left to a timer, with no frames. */
const SLEEP_MS = 40;
const BLANK: Plan = { paint: () => undefined, inputs: [] };

/** A board's canvases. They are sharp at any pixel ratio, and draw only when asked to and in sight. */
export class Stage implements ReactiveController {
  readonly #ground = new Layer();
  /** The bottom canvas, which covers the board. */
  readonly canvas = this.#ground.canvas;
  /** Holds the others. */
  readonly above = Object.assign(document.createElement('div'), { className: 'layers' });
  width = 0;
  height = 0;
  ratio = 1;
  readonly #host: ReactiveElement;
  readonly #painter: Painter;
  readonly #upper: Layer[] = [];
  readonly #sizes = new ResizeObserver(([entry]) => this.#resize(entry));
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#onScreen = entries[entries.length - 1].isIntersecting;
    this.#refresh();
  });
  readonly #refresh = (): void => this.#host.requestUpdate();
  readonly #tickers = new Set<Ticker>();
  /** Those of the stack that wait to be set moving. */
  #posed: { posing: Posing; layer: Layer; late?: { plan: Plan; setting: Setting } }[] = [];
  #onScreen = false;
  /** The stack is to be laid anew. */
  #stale = true;
  #request = 0;
  #timer = 0;

  constructor(host: ReactiveElement, painter: Painter) {
    (this.#host = host).addController(this);
    this.#painter = painter;
    for (const each of [this.canvas, this.above]) {
      each.setAttribute('aria-hidden', 'true');
      each.addEventListener('contextrestored', () => this.#restore(), { capture: true });
    }
  }

  get visible(): boolean {
    return this.#onScreen && !document.hidden;
  }

  /** Lays the stack anew in the next frame. Every update of the element does this too. */
  readonly invalidate = (): void => {
    this.#stale = true;
    this.#askForFrame();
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
    clearTimeout(this.#timer);
    this.#request = this.#timer = 0;
    this.#onScreen = false;
  }

  get #layers(): Layer[] {
    return [this.#ground, ...this.#upper];
  }

  readonly #askForFrame = (): void => {
    if (this.#request || !this.visible) return;
    this.#request = requestAnimationFrame(async (now) => {
      for (const tick of this.#tickers) if (!tick(now)) this.#tickers.delete(tick);
      // What a ticker has changed is rendered in a microtask, and so is still in time for this frame.
      if (this.#host.isUpdatePending) await this.#host.updateComplete.catch(() => undefined);
      this.#request = 0;
      this.#draw(now);
    });
  };

  #restore(): void {
    for (const layer of this.#layers) layer.forget();
    this.#refresh();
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
    this.#stale = true;
    this.#restore();
    // Resizing clears the canvas; waiting for the next frame would show it blank.
    if (this.visible) this.#draw(performance.now());
  }

  #draw(now: number): void {
    const { width, height, ratio } = this;
    if (!width || !height) return;
    const setting = { ...this.#painter.look(), width, height, ratio, now };
    if (this.#stale) this.#layStack(setting);
    for (const layer of this.#layers) layer.paint(setting);
    painting();
    const wait = Math.min(...this.#layers.map(({ due }) => due)) - now;
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#tickers.size || wait <= SLEEP_MS) this.#askForFrame();
    else if (wait < Infinity) this.#timer = window.setTimeout(this.#askForFrame, wait - 16);
  }

  #layStack(setting: Setting): void {
    const plans: Plan[] = [];
    this.#stale = false;
    const layers = layersOn(setting, (plan) => plans.push(plan));
    this.#painter.paint(layers);
    const [ground, ...upper] = plans[0] && !plans[0].area ? plans : [BLANK, ...plans];
    this.#ground.show(ground);
    this.#posed = [];
    upper.forEach((plan, index) => {
      const layer = (this.#upper[index] ??= new Layer());
      if (!layer.canvas.parentNode)
        this.above.appendChild(document.createElement('div')).append(layer.canvas);
      const { posing } = plan;
      const moving = posing && isUnderWay(layers, posing.at, posing.ms);
      const unseen = posing && isUnseen(poseAt(posing, setting));
      if (unseen) layer.hide();
      else layer.lay(plan, setting);
      if (moving) this.#posed.push({ posing, layer, late: unseen ? { plan, setting } : undefined });
    });
    for (const layer of this.#upper.slice(upper.length)) layer.hide();
    if (this.#posed.length) afterPaint(this.#setMoving);
  }

  /** The frame that answers a tap waits neither for animations nor for pictures that show later. */
  readonly #setMoving = (): void => {
    const posed = this.#posed.splice(0);
    const start = Math.min(...posed.map(({ posing }) => posing.at));
    const end = Math.max(...posed.map(({ posing }) => posing.at + posing.ms));
    for (const { layer, late } of posed) {
      if (late) {
        layer.lay(late.plan, late.setting);
        layer.paint(late.setting);
      }
      layer.setMoving({ start, ms: end - start });
    }
  };
}
