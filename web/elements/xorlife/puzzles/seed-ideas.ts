import type { PlacedCells } from '../../../engine/operations.ts';
import { message, type Message } from '../../../messages/index.ts';
import type { Extent } from '../../../model/plane.ts';
import { tapsOf } from '../../../model/rule.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { reachOf } from '../../../model/xorlife.ts';

export interface Idea {
  words: Message;
  /** The copy that the words speak of, among the target's cells. */
  outline?: Extent;
}

/** The ideas that find a `find-seed` puzzle's seed, in the order that they are needed. */
export function seedIdeas(state: XorLifeState, seed: PlacedCells): Idea[] {
  const { k, rule } = state;
  const taps = tapsOf(rule);
  // Copies land opposite the cells that are read, so the last of those makes the first copy.
  const last = taps.lastIndexOf(true);
  // Such a target is the seed itself.
  if (!k || taps.indexOf(true) === last) return [];

  /** The first copy of what the seed becomes in `steps` steps. */
  const firstCopy = (steps: bigint): Extent => {
    const reach = reachOf({ ...state, cells: seed.cells, k: steps });
    const shift = (line: number) => BigInt(1 - line) * (k - steps);
    const [x, y] = [seed.x + shift(last % 3), seed.y + shift(Math.floor(last / 3))];
    return { ...reach, x: x + reach.x, y: y + reach.y };
  };
  const power = 1n << BigInt(k.toString(2).length - 1);
  const rest = k - power;
  const ideas: Idea[] = [{ words: message('puzzles.copies') }];
  if (rest) {
    ideas.push({ words: message('findSeed.split', { k, power, rest }), outline: firstCopy(rest) });
  }
  const apart = !rest && k >= Math.max(seed.cells.width, seed.cells.height);
  const sharesTop = taps.slice(last - (last % 3), last).includes(true);
  const overlap = sharesTop ? 'findSeed.corner' : 'findSeed.edge';
  return [...ideas, { words: message(apart ? 'findSeed.apart' : overlap), outline: firstCopy(0n) }];
}
