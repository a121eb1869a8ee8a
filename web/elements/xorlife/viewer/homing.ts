import type { CallOptions } from '../../../engine/operations.ts';
import { distance, spotOf, type Spot } from '../../../figures/camera.ts';
import type { Point } from '../../../model/plane.ts';
import { Viewport, type Steering } from '../../kit/canvas/viewport.ts';
import type { LatestRun } from '../../kit/element/latest-run.ts';

/** A pointer that slips by fewer CSS pixels still aims at the same cell. */
const AIM_SLACK = 24;
/** The cell that is found from a lit view lies within this many of the view's diagonals. */
const FARTHEST = 3;

/** What homing asks of the `Viewer`. */
interface LiveCells {
  readonly viewport: Viewport;
  readonly isEmpty: boolean;
  findLive(spot: Spot, options: CallOptions): Promise<Point | null>;
}

/**
 * Live cells are rare at a huge K, so a zoom closes on the one nearest to the pointer. The search
 * is exact and runs beside the zoom, which turns toward the cell as soon as it is known.
 */
export class Homing implements Steering {
  readonly #viewer: LiveCells;
  readonly #search: LatestRun;
  #aim: Spot | undefined;
  #cell: Point | undefined;

  constructor(viewer: LiveCells, search: LatestRun) {
    this.#viewer = viewer;
    this.#search = search;
  }

  target(spot: Spot): Point | undefined {
    const { ratio } = this.#viewer.viewport.raster;
    const hasMoved = !this.#aim || distance(spot, this.#aim) > AIM_SLACK * ratio;
    // Until a search ends, the view may drift far from the cells, and is no place to start another.
    if (hasMoved && !this.#search.busy) this.#aimAt(spot);
    return this.#cell;
  }

  release(): void {
    this.#search.cancel();
    this.#aim = this.#cell = undefined;
  }

  #aimAt(spot: Spot): void {
    const viewer = this.#viewer;
    const { raster } = viewer.viewport;
    this.#aim = spot;
    if (viewer.isEmpty) return;
    void this.#search.run(async (options) => {
      const cell = await viewer.findLive(spot, options);
      const reach = FARTHEST * Math.hypot(raster.width, raster.height);
      if (!cell || distance(spotOf(raster, cell), spot) > reach) return;
      this.#cell = cell;
      viewer.viewport.zoomBy(0, spot);
    });
  }
}
