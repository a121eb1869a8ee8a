import type { Call } from '../../engine/operations.ts';
import { extentOf, type Extent } from '../../model/plane.ts';
import { reachOf, type Generation } from '../../model/xorlife.ts';

/**
 * Gives the rectangle around each generation's live cells, exactly: a step multiplies polynomials,
 * and the outermost terms of a product never cancel. An empty generation has the seed's rectangle.
 */
export async function liveReach(ask: Call, { cells, rule }: Generation) {
  const live = await ask('window', { pattern: cells, k: 0n });
  return (k: bigint): Extent => {
    if (!live.cells.width) return extentOf(cells);
    const reach = reachOf({ cells: live.cells, rule, k });
    return { ...reach, x: reach.x + live.x, y: reach.y + live.y };
  };
}
