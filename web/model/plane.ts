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

export function overlapOf(first: Extent, second: Extent): Extent | undefined {
  const axis = (start: 'x' | 'y', length: 'width' | 'height') => {
    const ends = [first[start] + first[length], second[start] + second[length]] as const;
    const from = first[start] > second[start] ? first[start] : second[start];
    return [from, (ends[0] < ends[1] ? ends[0] : ends[1]) - from] as const;
  };
  const [[x, width], [y, height]] = [axis('x', 'width'), axis('y', 'height')];
  return width > 0n && height > 0n ? { x, y, width, height } : undefined;
}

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
