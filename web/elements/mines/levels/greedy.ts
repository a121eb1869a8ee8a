import { areaOf, copyCells, flipCell, type Cells, type Place } from '../../../model/cells.ts';
import { changeOfFlip } from '../../../model/mines.ts';

/** Greedy play that branches into more positions than this is not followed to its end. */
const MOST_POSITIONS = 300;

/** A map in play. Cells are numbered in reading order. */
export interface Position {
  map: Cells;
  /** What flipping each cell would add to the sum. */
  changes: number[];
  flipped: number[];
}

const placeOf = ({ width }: Cells, cell: number): Place => [cell % width, Math.floor(cell / width)];

export function flippedAt(map: Cells, place: Place): Cells {
  const flipped = copyCells(map);
  flipCell(flipped, ...place);
  return flipped;
}

export function touch(map: Cells, cell: number, other: number): boolean {
  const [[x, y], [otherX, otherY]] = [placeOf(map, cell), placeOf(map, other)];
  return Math.abs(x - otherX) < 2 && Math.abs(y - otherY) < 2;
}

export const startOf = (map: Cells): Position => ({
  map,
  changes: Array.from({ length: areaOf(map) }, (_, cell) => changeOfFlip(map, placeOf(map, cell))),
  flipped: [],
});

export function afterFlip(before: Position, cell: number): Position {
  const map = flippedAt(before.map, placeOf(before.map, cell));
  const changes = before.changes.map((change, other) =>
    touch(map, cell, other) ? changeOfFlip(map, placeOf(map, other)) : change,
  );
  return { map, changes, flipped: [...before.flipped, cell] };
}

/**
 * Greedy play always takes a flip that leaves the smallest gap. This says whether it closes `gap`
 * in a number of flips that `fits`, however it breaks ties. Play that stalls or flips a cell back
 * has no one outcome, and never fits.
 */
export function greedyAlways(start: Position, gap: number, fits: (flips: number) => boolean) {
  const seen = new Set<string>();
  function from(position: Position, left: number): boolean {
    const { changes, flipped } = position;
    if (!left) return fits(flipped.length);
    const key = String([...flipped].sort((first, second) => first - second));
    if (seen.has(key)) return true;
    seen.add(key);
    const gaps = changes.map((change) => Math.abs(left - change));
    const least = Math.min(...gaps);
    if (least >= Math.abs(left) || seen.size > MOST_POSITIONS) return false;
    return gaps.every(
      (each, cell) =>
        each > least ||
        (!flipped.includes(cell) && from(afterFlip(position, cell), left - changes[cell]!)),
    );
  }
  return from(start, gap);
}
