import type { Puzzle } from '../model/state.ts';
import { testsFrom, type Test } from './passes.ts';
import { PROBLEMS } from './problems.ts';
import { seededRandom } from './random.ts';

export interface NamedTest extends Test {
  /** As in `07`. */
  name: string;
}

/** The coaches' set. It is always the same, so outputs can be judged long after a download. */
export const testSet = (puzzle: Puzzle): NamedTest[] =>
  [...testsFrom(PROBLEMS[puzzle].suite.forCoaches(), seededRandom(1))].map((test, index) => ({
    ...test,
    name: String(index + 1).padStart(2, '0'),
  }));
