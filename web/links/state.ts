import type { Cells } from '../engine/cells.ts';
import type { Point } from '../engine/operations.ts';

/** A camera's centre is counted in 2^-12 of a cell. */
export const CAMERA_FRACTION_BITS = 12;
/** A camera at rest has a zoom that is a whole number of these steps to a doubling. */
export const ZOOM_STEPS = 256;

export interface Camera extends Point {
  /** log2 of the cells in one CSS pixel: negative when a cell is larger than a pixel. */
  zoom: number;
}

interface CommonState {
  /** Plain text; empty when there is none. */
  title: string;
  note: string;
  /** Null keeps the whole picture fitted to the view. */
  camera: Camera | null;
  /** The reader's work on a puzzle. Links leave it out, so that they open unsolved. */
  attempt: Cells | null;
}

export const XORLIFE_MODES = ['explore', 'find-seed', 'predict'] as const;

export interface XorLifeState extends CommonState {
  puzzle: 'xorlife';
  mode: (typeof XORLIFE_MODES)[number];
  /** The seed. In `find-seed` it is generation K instead, so that no link carries the answer. */
  cells: Cells;
  /** A mask, as in `010/111/010`. */
  rule: string;
  k: bigint;
  /** Added to the coordinates that are shown and exported. */
  position: Point;
}

export const MINES_MODES = ['workbench', 'game'] as const;
export const MINES_ANSWERS = ['none', 'contest', 'fewest'] as const;

export interface MinesState extends CommonState {
  puzzle: 'mines';
  mode: (typeof MINES_MODES)[number];
  a: Cells;
  /** The same size as `a`, and the map that flips are counted from. */
  b: Cells;
  /** Which solver's answer the workbench shows on B. */
  answer: (typeof MINES_ANSWERS)[number];
  /** B as the user or their program changed it, shown when `answer` is `none`. Links carry it. */
  output: Cells | null;
}

export type PuzzleState = XorLifeState | MinesState;
