import { breathe } from '../../../engine/breathe.ts';
import { whenIdle } from '../element/idle.ts';
import { watchSight } from '../element/sight.ts';

/** Chooses when a canvas is painted, so that many of them never make one long task. */
export class Painter {
  readonly #paint: () => void;
  readonly #signal: AbortSignal;
  #isNear = false;
  #isOwed = false;
  #frameRequest = 0;

  constructor(canvas: HTMLCanvasElement, paint: () => void, signal: AbortSignal) {
    this.#paint = paint;
    this.#signal = signal;
    const see = (isNear: boolean) => {
      this.#isNear = isNear;
      if (isNear && this.#isOwed) this.soon();
    };
    watchSight(canvas, see, signal);
  }

  now(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    this.#isOwed = false;
    this.#paint();
  }

  /** Out of sight, only a motion need keep in step with the screen. */
  soon(isMoving = false): void {
    if (!this.#isNear && !isMoving) this.inOwnTask();
    else this.#frameRequest ||= requestAnimationFrame(() => this.now());
  }

  inOwnTask(): void {
    this.#isOwed = true;
    void breathe().then(this.#settle);
  }

  /** When the host shifts by part of a pixel, every canvas below may gain or lose one. */
  afterResize(): void {
    if (this.#isNear) return this.now();
    this.#isOwed = true;
    whenIdle(this.#settle, this.#signal);
  }

  readonly #settle = (): void => {
    if (this.#isOwed) this.now();
  };
}
