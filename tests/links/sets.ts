import type { PuzzleSet } from '../../web/model/set.ts';
import { grid, minesState, xorLifeState } from './states.ts';

/** Its count is 23. */
export const PREDICT = xorLifeState({ mode: 'predict' });
/** One flip wins it. */
export const GAME = minesState({ mode: 'game' });
/** Its seed is one cell. */
export const FIND_SEED = xorLifeState({ mode: 'find-seed', cells: grid('.o./ooo/.o.'), k: 1n });

/** What tests/fixtures/sets/v1-lesson.oddgrid must open as, in every release. */
export const LESSON: PuzzleSet = {
  title: 'Lesson 1',
  note: 'Due on Friday. 加油',
  help: 'hints',
  puzzles: [PREDICT, { ...GAME, title: 'One flip' }, FIND_SEED],
  at: 0,
};
