import type { LatestRun } from '../../elements/kit/element/latest-run.ts';
import type { Store } from '../../elements/kit/element/store.ts';
import type { Notices } from '../../elements/kit/ui/notices.ts';
import type { PuzzleSet } from '../../model/set.ts';

/** What the editor lends to its parts, until `signal`. */
export interface EditorScope {
  store: Store<PuzzleSet>;
  notices: Notices;
  signal: AbortSignal;
  /** Runs `effect` now, and after each change. */
  watch: (effect: (set: PuzzleSet) => unknown) => void;
  latestRun: (label: string) => LatestRun;
}
