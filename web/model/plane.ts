import type { Size } from './cells.ts';

// Places on the infinite plane. They are exact, however far out.

export interface Point {
  x: bigint;
  y: bigint;
}

/** A rectangle of cells. */
export interface Extent extends Point {
  width: bigint;
  height: bigint;
}

export const extentOf = ({ width, height }: Size): Extent => ({
  x: 0n,
  y: 0n,
  width: BigInt(width),
  height: BigInt(height),
});

type Choice = (one: bigint, other: bigint) => bigint;
const lesser: Choice = (one, other) => (one < other ? one : other);
const greater: Choice = (one, other) => (one > other ? one : other);

function combined(first: Extent, second: Extent, start: Choice, end: Choice): Extent {
  const [x, y] = [start(first.x, second.x), start(first.y, second.y)];
  const width = end(first.x + first.width, second.x + second.width) - x;
  const height = end(first.y + first.height, second.y + second.height) - y;
  return { x, y, width, height };
}

export function overlapOf(first: Extent, second: Extent): Extent | undefined {
  const overlap = combined(first, second, greater, lesser);
  return overlap.width > 0n && overlap.height > 0n ? overlap : undefined;
}

/** The smallest rectangle that holds both. */
export const unionOf = (first: Extent, second: Extent): Extent =>
  combined(first, second, lesser, greater);

/** A camera's centre is counted in 2^-12 of a cell. */
export const CAMERA_FRACTION_BITS = 12;
/** A camera at rest has a zoom that is a whole number of these steps to a doubling. */
export const ZOOM_STEPS = 256;

export interface Camera extends Point {
  /** log2 of the cells in one CSS pixel: negative when a cell is larger than a pixel. */
  zoom: number;
  /**
   * The size in CSS pixels of the view that had this zoom. A view of another size shows the same
   * area, at a zoom of its own. Without it, every view takes the zoom as it is.
   */
  view?: { width: number; height: number };
}

export const longerSide = ({ width, height }: Extent): bigint => (width > height ? width : height);
