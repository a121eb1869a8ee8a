import type { Notices } from '../../elements/kit/ui/notices.ts';
import type { Puzzle, PuzzleState } from '../../model/state.ts';
import type { Database } from '../saving/database.ts';
import type { Dropped } from './drops.ts';

/** What the Test view's parts are given by the page, or by an iframe. */
export interface Surroundings {
  readonly puzzle: Puzzle;
  readonly notices: Notices;
  /** None in an iframe. */
  readonly database: Database | undefined;
  /** Opens a test's case as work. */
  explore?: (state: PuzzleState) => unknown;
  /** Takes outputs that are another puzzle's to its own view. */
  passOn?: (puzzle: Puzzle, dropped: Dropped[]) => unknown;
}
