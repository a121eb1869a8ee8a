import { call } from '../../engine/client.ts';
import { OddgridError } from '../../engine/error.ts';
import type { CallOptions, PlacedCells, Question } from '../../engine/operations.ts';
import { message } from '../../messages/index.ts';
import { brief } from '../../messages/numbers.ts';
import { MAX_SIDE } from '../../model/limits.ts';
import { UNTRIED, type XorLifeState } from '../../model/state.ts';

export const questionOf = ({ cells, k, rule }: XorLifeState): Question => ({
  pattern: cells,
  k,
  rule,
});

/** The answer to a `find-seed` state, placed relative to its target. */
export async function seedOf(state: XorLifeState, options: CallOptions): Promise<PlacedCells> {
  const seed = await call('rewind', questionOf(state), options);
  if (seed) return seed;
  throw new OddgridError('bad-pattern', message('puzzles.noSeed', { k: brief(state.k) }));
}

/** Generation K of a seed. Like any grid of a state, it must be one that can be read back. */
async function targetOf(state: XorLifeState, options: CallOptions) {
  const { cells } = await call('window', questionOf(state), options);
  const { width, height } = cells;
  if (Math.max(width, height) <= MAX_SIDE) return cells;
  throw new OddgridError('limit', message('puzzles.tooWide', { width, height, most: MAX_SIDE }));
}

/** Changes the mode, and with it what `cells` holds: the seed, or generation K. */
export async function inMode(
  state: XorLifeState,
  mode: XorLifeState['mode'],
  options: CallOptions,
): Promise<XorLifeState> {
  if (mode === state.mode) return state;
  let { cells } = state;
  if (state.mode === 'find-seed') ({ cells } = await seedOf(state, options));
  if (mode === 'find-seed') cells = await targetOf(state, options);
  return { ...state, mode, cells, camera: null, ...UNTRIED };
}
