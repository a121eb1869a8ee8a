import { areaOf, cellAt, contains, type Cells, type Place, type Size } from './cells.ts';
import { MINES_MODES, UNTOUCHED, UNTRIED, type MinesState, type PuzzleModel } from './state.ts';

export const minesModel: PuzzleModel<MinesState> = {
  puzzle: 'mines',
  name: 'Mine-Sweeper II',
  modes: MINES_MODES,
  question: ({ a, b }) => [a, b],
  typedParts: [],
};

/** The part of a state that belongs to the user's own answer. */
export const NO_OUTPUT = { output: null, faultyOutput: null, showsInput: false } as const;

/** The part of a state that new maps replace: nothing made for the old ones may stay. */
export const withMaps = (a: Cells, b: Cells) => ({ a, b, ...NO_OUTPUT, ...UNTRIED, camera: null });

export const minesState = (a: Cells, b: Cells): MinesState => ({
  ...UNTOUCHED,
  ...withMaps(a, b),
  puzzle: 'mines',
  mode: 'workbench',
  answer: 'none',
});

/** Rows first, as the contest gives it. */
export const mapSize = ({ width, height }: Size): string => `${height}×${width}`;

// The arithmetic of single cells, which painting and pointing need at once. Sums are the engine's.

/** The four steps that reach each pair of neighbours once. Their opposites are the other four. */
export const FORWARD_STEPS: Place[] = [
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];

export const allowanceOf = (map: Size): number => areaOf(map) >> 1;

/** The mines around a cell: the number that it shows when it is safe. */
export function minesAround(map: Cells, x: number, y: number): number {
  let mines = 0;
  for (const [right, down] of FORWARD_STEPS) {
    mines += +cellAt(map, x + right, y + down) + +cellAt(map, x - right, y - down);
  }
  return mines;
}

/** A flip links a cell to the neighbours that were like it, and unlinks it from the others. */
export function changeOfFlip(map: Cells, [x, y]: Place): number {
  const span = (right: number, down: number) =>
    1 + +contains(map, x + right, y + down) + +contains(map, x - right, y - down);
  const neighbours = span(1, 0) * span(0, 1) - 1;
  const safeLessMines = neighbours - 2 * minesAround(map, x, y);
  return cellAt(map, x, y) ? 0 - safeLessMines : safeLessMines;
}
