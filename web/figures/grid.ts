import { rowBytes, type Cells, type Place } from '../model/cells.ts';
import { spotOf, type Raster, type Spot } from './camera.ts';
import type { Palette, Rgb } from './palette.ts';
import type { Blocks, Part, Picture, Placing, Sprite, Surface } from './surface.ts';

export const spotOfPlace = (raster: Raster, [x, y]: Place): Spot =>
  spotOf(raster, { x: BigInt(x), y: BigInt(y) });

/** The part of a finite grid that a raster covers. */
export function visiblePart(raster: Raster, { width, height }: Cells): Part {
  const edge = (block: bigint, most: number) =>
    Math.max(0, Math.min(most, Number(block << BigInt(raster.shift))));
  return {
    left: edge(raster.x, width),
    top: edge(raster.y, height),
    right: edge(raster.x + BigInt(raster.columns), width),
    bottom: edge(raster.y + BigInt(raster.rows), height),
  };
}

export const isEmpty = ({ left, top, right, bottom }: Part) => left >= right || top >= bottom;

export function placingOf(raster: Raster, part: Part): Placing {
  const [left, top] = spotOfPlace(raster, [part.left, part.top]);
  return { left, top, size: raster.size };
}

const BITS_SET = new Uint8Array(256);
for (let byte = 1; byte < 256; byte++) BITS_SET[byte] = BITS_SET[byte >> 1]! + (byte & 1);

/** No grid is wider than a block of this many doublings. */
const WIDEST_SHIFT = 12;

/** Each block's share of set cells, from 0 to 255. It is rounded up, so that no cell vanishes. */
export function sharesOf(cells: Cells, { left, top, right, bottom }: Part, zoom: number): Blocks {
  const shift = Math.min(zoom, WIDEST_SHIFT);
  const columns = ((right - left - 1) >> shift) + 1;
  const rows = ((bottom - top - 1) >> shift) + 1;
  const counts = new Uint32Array(columns * rows);
  const stride = rowBytes(cells.width);
  // Blocks start at multiples of their side, so a block's bits in one byte are counted at once.
  const step = Math.min(8, 1 << shift);
  const mask = (1 << step) - 1;
  const { bytes } = cells;
  for (let y = top; y < bottom; y++) {
    const row = ((y - top) >> shift) * columns;
    for (let x = left; x < right; x += step) {
      const bits = (bytes[y * stride + (x >> 3)]! >> (x & 7)) & mask;
      counts[row + ((x - left) >> shift)]! += BITS_SET[bits]!;
    }
  }
  const shades = new Uint8Array(counts.length);
  const scale = 255 / 4 ** shift;
  for (let at = 0; at < counts.length; at++) shades[at] = Math.ceil(counts[at]! * scale);
  return { shades, columns, rows };
}

/** Paints the set cells. Zoomed out, a block is shaded by its share of them. */
export function paintCells({ surface, raster }: Picture, cells: Cells, palette: Palette): void {
  const part = visiblePart(raster, cells);
  if (isEmpty(part)) return;
  surface.image(sharesOf(cells, part, raster.shift), palette, placingOf(raster, part));
}

/** Fills the rectangle of a finite grid. */
export function paintGround({ surface, raster }: Picture, cells: Cells, colour: Rgb): void {
  const part = visiblePart(raster, cells);
  if (isEmpty(part)) return;
  const pixels = (count: number) => Math.ceil((count * raster.size) / 2 ** raster.shift);
  const { left, top } = placingOf(raster, part);
  surface.rect(left, top, pixels(part.right - part.left), pixels(part.bottom - part.top), colour);
}

/** Parts the cells with thin lines, once they are large enough to tell apart. */
export function paintGaps({ surface, raster }: Picture, colour: Rgb): void {
  const { left, top, size, ratio, columns, rows } = raster;
  if (size < 6 * ratio) return;
  const gap = Math.max(1, Math.floor(size < 20 * ratio ? ratio / 2 : ratio));
  for (let x = 0; x <= columns; x++) {
    surface.rect(Math.round(left + x * size), top, gap, rows * size + gap, colour);
  }
  for (let y = 0; y <= rows; y++) {
    surface.rect(left, Math.round(top + y * size), columns * size + gap, gap, colour);
  }
}

/** Paints the cells of `part`, whose corner is `at`. */
export function paintTiles(
  surface: Surface,
  tileAt: (x: number, y: number) => Sprite,
  part: Part,
  { left, top, size }: Placing,
): void {
  for (let y = part.top; y < part.bottom; y++) {
    for (let x = part.left; x < part.right; x++) {
      const at = { left: left + (x - part.left) * size, top: top + (y - part.top) * size, size };
      surface.sprite(tileAt(x, y), at);
    }
  }
}
