import { cellsFrom, type Cells } from '../../../model/cells.ts';
import { randomBelow } from '../ui/numbers.ts';

export const anyOf = <Value>(values: readonly Value[]): Value =>
  values[randomBelow(values.length)]!;

/** `density` is each cell's chance of being set, from 0 to 1. */
export const randomCells = (width: number, height: number, density: number): Cells =>
  cellsFrom(width, height, () => Math.random() < density);
