import { bitLength, type Raster } from '../../../figures/camera.ts';
import type { Frame } from '../../../figures/xorlife/frame.ts';
import type { Place } from '../../../model/cells.ts';
import { longerSide, type Extent, type Point } from '../../../model/plane.ts';

// Lengths in CSS pixels.
/** Cells of this size can be made out. */
const PLAIN_CELL = 3;
/** Lit blocks with less between them are seen as one thing. */
const LEAST_GAP = 2;
const WIDEST_SPECK = 12;

/** More than this make a picture of their own. */
const MOST_SPECKS = 150;

/** A picture that is a few specks. Lengths are in blocks of side 2^shift. */
export interface Specks {
  shift: number;
  /** The longest side of any speck. */
  side: number;
  /** Specks have at least this much between them. */
  gap: number;
  /** A cell in the lit block that is nearest to the middle of the view. */
  middle: Point;
}

/** What every speck is a copy of: generation `steps`, moved by multiples of 2^spacingBits cells. */
export interface Motif {
  steps: bigint;
  extent: Extent;
  spacingBits: bigint;
}

/** Takes from `rest` a place, and all that it reaches in hops of at most `hop`. */
function takeGroup(rest: Set<Place>, hop: number): Place[] {
  const group = [rest.values().next().value!];
  rest.delete(group[0]!);
  for (const [x, y] of group) {
    for (const other of rest) {
      if (Math.abs(other[0] - x) > hop || Math.abs(other[1] - y) > hop) continue;
      rest.delete(other);
      group.push(other);
    }
  }
  return group;
}

const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;

/** Measures a frame, and gives nothing unless all that it shows is a few specks. */
export function specksOf({ specks, columns, margin }: Frame, raster: Raster): Specks | undefined {
  const { shift, size, ratio } = raster;
  if (!specks?.length || size >= PLAIN_CELL * ratio) return undefined;
  const lit = specks.map((at): Place => [
    margin[0] + (at % columns),
    margin[1] + Math.floor(at / columns),
  ]);
  const gap = Math.ceil((LEAST_GAP * ratio) / size);
  let [count, side] = [0, 0];
  for (const rest = new Set(lit); rest.size;) {
    const group = takeGroup(rest, gap);
    side = Math.max(side, span(group.map(([x]) => x)), span(group.map(([, y]) => y)));
    if (++count > MOST_SPECKS || side * size > WIDEST_SPECK * ratio) return undefined;
  }
  const offCentre = ([x, y]: Place) => Math.hypot(x - raster.columns / 2, y - raster.rows / 2);
  const [x, y] = lit.reduce((best, place) => (offCentre(place) < offCentre(best) ? place : best));
  const cell = (first: bigint, blocks: number) => (first + BigInt(blocks)) << BigInt(shift);
  return { shift, side, gap, middle: { x: cell(raster.x, x), y: cell(raster.y, y) } };
}

/**
 * For any m, generation K is copies of generation K mod 2^m, moved by multiples of 2^m. They are the
 * specks if they are too far apart to merge on screen, and none is so large as to be several specks.
 * `reach` gives the rectangle around a generation's live cells.
 */
export function motifOf(
  { shift, side, gap }: Specks,
  k: bigint,
  reach: (k: bigint) => Extent,
): Motif | undefined {
  const cells = (blocks: number) => BigInt(blocks) << BigInt(shift);
  const widestBits = shift + bitLength(BigInt(side + gap)) + 1;
  for (let bits = BigInt(shift); bits <= widestBits; bits++) {
    const steps = k & ((1n << bits) - 1n);
    const extent = reach(steps);
    const length = longerSide(extent);
    if (length > cells(side)) return undefined;
    // A copy may start anywhere in a block, which can take up to a block from the gap.
    if ((1n << bits) - length >= cells(gap + 1) - 1n) return { steps, extent, spacingBits: bits };
  }
  return undefined;
}

/** The copy that holds a live cell. */
export function copyAround(cell: Point, { extent, spacingBits }: Motif): Extent {
  const start = (at: bigint, first: bigint) =>
    first + (((at - first) >> spacingBits) << spacingBits);
  return { ...extent, x: start(cell.x, extent.x), y: start(cell.y, extent.y) };
}
