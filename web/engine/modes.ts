import { message } from '../messages/index.ts';
import { brief } from '../messages/numbers.ts';
import { MAX_SIDE } from '../model/limits.ts';
import { UNTRIED, type XorLifeState } from '../model/state.ts';
import { OddgridError } from './error.ts';
import type { Call, PlacedCells, Question } from './operations.ts';

export const questionOf = ({ cells, k, rule }: XorLifeState): Question => ({
  pattern: cells,
  k,
  rule,
});

/** The answer to a `find-seed` state, placed relative to its target. */
export async function rewound(call: Call, state: XorLifeState): Promise<PlacedCells> {
  const seed = await call('rewind', questionOf(state));
  if (seed) return seed;
  throw new OddgridError('bad-pattern', message('puzzles.noSeed', { k: brief(state.k) }));
}

/** Generation K of a seed. Like any grid of a state, it must be one that can be read back. */
async function targetOf(call: Call, state: XorLifeState) {
  const tooLarge = () => new OddgridError('limit', message('puzzles.tooWide', { most: MAX_SIDE }));
  const { cells } = await call('window', questionOf(state)).catch((error: unknown) => {
    // The engine's own advice is to choose a window, which a puzzle has not.
    throw error instanceof OddgridError && error.code === 'limit' ? tooLarge() : error;
  });
  if (Math.max(cells.width, cells.height) > MAX_SIDE) throw tooLarge();
  return cells;
}

/** Changes the mode, and with it what `cells` holds: the seed, or generation K. */
export async function withMode(
  call: Call,
  state: XorLifeState,
  mode: XorLifeState['mode'],
): Promise<XorLifeState> {
  if (mode === state.mode) return state;
  let { cells } = state;
  if (state.mode === 'find-seed') ({ cells } = await rewound(call, state));
  if (mode === 'find-seed') cells = await targetOf(call, state);
  return { ...state, mode, cells, camera: null, ...UNTRIED };
}
