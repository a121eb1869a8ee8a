import { callWith } from '../../../engine/client.ts';
import type { Scene } from '../../../engine/operations.ts';
import { spotOf, type Raster } from '../../../figures/camera.ts';
import type { Picture, Placing } from '../../../figures/surface.ts';
import { frameOf } from '../../../figures/xorlife/frame.ts';
import { paintFrame } from '../../../figures/xorlife/paint.ts';
import type { Point } from '../../../model/plane.ts';
import type { LatestRun } from '../../kit/element/latest-run.ts';
import { finerThan, type Drawn } from './paper.ts';

/** Ending a worker costs more than a quick frame, so only a slower one is worth cancelling. */
const SLOW_FRAME_MS = 250;
/** A frame from more doublings away than this says nothing about the view, and is held still. */
const MAX_STRETCH = 8;

const sameBlocks = (a: Raster, b: Raster) =>
  (['x', 'y', 'columns', 'rows', 'shift'] as const).every((key) => a[key] === b[key]);

/** Where the blocks of `frame` lie on a screen that now shows `raster`. */
function placed(frame: Raster, raster: Raster): Placing {
  const shift = BigInt(frame.shift);
  const corner: Point = { x: frame.x << shift, y: frame.y << shift };
  const [left, top] = spotOf(raster, corner);
  return { left, top, size: raster.size * 2 ** (frame.shift - raster.shift) };
}

/**
 * The picture of a generation. One frame is asked for at a time, always for the newest view,
 * and the last one stands in until it arrives.
 */
export class Frames {
  readonly #drawing: LatestRun;
  #asked: { scene: Scene; raster: Raster; at: number } | undefined;
  #last: (Drawn & { finer?: Drawn }) | undefined;

  constructor(drawing: LatestRun) {
    this.#drawing = drawing;
  }

  /** Whether the last frame has no lit block. */
  get isBlank(): boolean {
    return this.#last?.frame.specks?.length === 0;
  }

  /** Whether the last frame shows exactly this view. */
  shows(scene: Scene, raster: Raster): boolean {
    return this.#last?.scene === scene && sameBlocks(this.#last.raster, raster);
  }

  /** The last frame, if it is of this scene and zoom. The view may have been panned since. */
  atZoomOf(scene: Scene, { shift, size }: Raster): Drawn | undefined {
    const last = this.#last;
    const suits = last?.scene === scene && last.raster.shift === shift && last.raster.size === size;
    return suits ? last : undefined;
  }

  /** Draws a view that has not been asked for, unless a frame is about to arrive. */
  request(scene: Scene, raster: Raster): void {
    const asked = this.#asked;
    const { busy } = this.#drawing;
    if (asked?.scene === scene && (busy || sameBlocks(asked.raster, raster))) return;
    if (asked && busy && performance.now() - asked.at < SLOW_FRAME_MS) return;
    this.draw(scene, raster);
  }

  /** Counts a view as asked for, so that `request` leaves it alone. */
  markAsked(scene: Scene, raster: Raster): void {
    this.#asked = { scene, raster, at: performance.now() };
  }

  draw(scene: Scene, raster: Raster): void {
    this.markAsked(scene, raster);
    void this.#drawing.run(async (options) => {
      const frame = await frameOf(callWith(options), scene, raster);
      this.#last = { scene, raster, frame };
    });
  }

  /** Printing can't wait for a frame, so a finer one is drawn beforehand. */
  async prepareForPaper(): Promise<void> {
    const last = this.#last;
    // Should it fail, the screen's frame is printed.
    if (last && !this.#drawing.busy) last.finer ??= await finerThan(last).catch(() => undefined);
  }

  paint(picture: Picture, scene: Scene, printing: boolean): void {
    const last = (printing && this.#last?.scene === scene && this.#last.finer) || this.#last;
    if (!last) return;
    const { raster } = picture;
    const held = last.scene !== scene || Math.abs(last.raster.shift - raster.shift) > MAX_STRETCH;
    paintFrame(picture, last.frame, held ? last.raster : placed(last.raster, raster));
  }
}
