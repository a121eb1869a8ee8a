import { call } from '../../engine/client.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { countFlips, type Cells } from '../../model/cells.ts';
import { allowanceOf } from '../../model/mines.ts';

/**
 * The nearest solution to `position` that is within the allowance from B. `known` are such
 * solutions, and win ties. With the last goal among them, each hint that is taken gets closer.
 */
export async function nearestGoal(
  { a, b }: { a: Cells; b: Cells },
  position: Cells,
  known: Cells[],
  options: CallOptions,
): Promise<Cells> {
  const { map } = await call('solveMines', { a, b: position, fewest: true }, options);
  const goals = countFlips(b, map) <= allowanceOf(b) ? [...known, map] : known;
  return goals.reduce((best, goal) =>
    countFlips(position, goal) < countFlips(position, best) ? goal : best,
  );
}
