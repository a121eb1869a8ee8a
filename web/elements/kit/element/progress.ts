import { sameQuestion } from '../../../model/puzzles.ts';
import type { Progress, PuzzleState } from '../../../model/state.ts';
import type { Store } from './store.ts';

/** Notes progress on the puzzle in sight. It is no undo step, and no undo takes it back. */
export function noteProgress<State extends PuzzleState>(
  store: Store<State>,
  change: Partial<Progress>,
): void {
  const { state } = store;
  const progress = { ...state.progress, ...change };
  store.amend({ progress } as Partial<State>, (other) => sameQuestion(state, other));
}
