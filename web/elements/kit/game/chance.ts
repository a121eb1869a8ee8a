import { cellsFrom, type Cells } from '../../../model/cells.ts';
import { randomBelow } from '../ui/numbers.ts';

/** Gives numbers from 0 up to 1. The puzzles of a day come from one that its date seeds. */
export type Chance = () => number;

export const anyOf = <Value>(values: readonly Value[], chance: Chance): Value =>
  values[randomBelow(values.length, chance)]!;

/** `density` is each cell's chance of being set, from 0 to 1. */
export const randomCells = (
  width: number,
  height: number,
  density: number,
  chance: Chance = Math.random,
): Cells => cellsFrom(width, height, () => chance() < density);
