import { spotOf } from '../../../figures/camera.ts';
import {
  paintCells,
  paintGaps,
  paintGround,
  spotOfPlace,
  visiblePart,
} from '../../../figures/grid.ts';
import { mix, paletteOf } from '../../../figures/palette.ts';
import type { Picture } from '../../../figures/surface.ts';
import { deadColour } from '../../../figures/xorlife/paint.ts';
import { message, type Message } from '../../../messages/index.ts';
import { cellAt, population, type Cells, type Place } from '../../../model/cells.ts';
import type { Extent } from '../../../model/plane.ts';

/** An attempt's generation K, laid over the target. */
export class Comparison {
  readonly matched: Cells;
  readonly missing: Cells;
  readonly extra: Cells;

  constructor(target: Cells, grown: Cells) {
    const combined = (combine: (wanted: number, got: number) => number): Cells => ({
      ...target,
      bytes: target.bytes.map((wanted, index) => combine(wanted, grown.bytes[index]!)),
    });
    this.matched = combined((wanted, got) => wanted & got);
    this.missing = combined((wanted, got) => wanted & ~got);
    this.extra = combined((wanted, got) => got & ~wanted);
  }

  get tally() {
    const [matched, missing, extra] = [this.matched, this.missing, this.extra].map(population);
    return { matched: matched!, missing: missing!, extra: extra! };
  }

  describe([x, y]: Place): Message {
    const has = (cells: Cells) => cellAt(cells, x, y);
    if (has(this.matched)) return message('findSeed.matchedCell', { x, y });
    if (has(this.missing)) return message('findSeed.missingCell', { x, y });
    return message(has(this.extra) ? 'findSeed.extraCell' : 'findSeed.deadCell', { x, y });
  }

  paint(picture: Picture): void {
    const { raster, colours } = picture;
    const dead = deadColour(colours);
    const close = raster.size >= 8 * raster.ratio;
    paintGround(picture, this.matched, dead);
    paintCells(picture, this.missing, paletteOf(mix(dead, colours.live, close ? 0.2 : 0.45)));
    paintCells(picture, this.matched, paletteOf(colours.live));
    if (close) this.#paintMarks(picture);
    else paintCells(picture, this.extra, paletteOf(colours.accent));
    paintGaps(picture, colours.canvas);
  }

  /** Shapes, so that the three kinds differ by more than colour. */
  #paintMarks({ surface, raster, colours }: Picture): void {
    const { left, top, right, bottom } = visiblePart(raster, this.matched);
    const [inset, side] = [raster.size * 0.28, raster.size * 0.46];
    const [originLeft, originTop] = spotOfPlace(raster, [0, 0]);
    let [rings, crosses] = ['', ''];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const start = `M${originLeft + x * raster.size + inset} ${originTop + y * raster.size + inset}`;
        if (cellAt(this.missing, x, y)) rings += `${start}h${side}v${side}h-${side}z`;
        if (cellAt(this.extra, x, y))
          crosses += `${start}l${side} ${side}m0-${side}l-${side} ${side}`;
      }
    }
    const pen = Math.max(raster.ratio, raster.size / 13);
    surface.path(rings, colours.live, pen);
    surface.path(crosses, colours.accent, pen);
  }
}

/** Frames a rectangle of cells, in two strokes so that it stands out on any of them. */
export function paintOutline({ surface, raster, colours }: Picture, extent: Extent): void {
  const [left, top] = spotOf(raster, extent);
  const [right, bottom] = spotOf(raster, {
    x: extent.x + extent.width,
    y: extent.y + extent.height,
  });
  const frame = `M${left} ${top}H${right}V${bottom}H${left}z`;
  surface.path(frame, colours.canvas, 5 * raster.ratio);
  surface.path(frame, colours.accent, 2.5 * raster.ratio);
}
