import type { ViewAttribute } from '../../elements/kit/element/view-options.ts';
import type { Identity } from '../../engine/operations.ts';
import type { Message } from '../../messages/index.ts';
import type { Cells } from '../../model/cells.ts';
import type { PuzzleState } from '../../model/state.ts';

/** The attributes that choose how a state is shown, as a snippet gives them. */
export type ViewSettings = Partial<Record<ViewAttribute, string>>;

/** What the page knows of one puzzle. index.ts lists them. */
export interface PagePuzzle<State extends PuzzleState = PuzzleState> {
  /** Where its tab leads at first. */
  firstView: 'explore' | 'play';
  /** What Explore and Play open on. */
  firstScreen(): State;
  firstGame(): Promise<State>;
  /** The kinds of pasted text that are this puzzle's. */
  reads: Identity['kind'][];
  /** The maps for which a paste could be an output. */
  mapsOf?(state: State): { a: Cells; b: Cells };
  /** What Recent calls a task that has no title. */
  taskNames: Partial<Record<State['mode'], Message>>;
  /** A line about a piece of work, for Recent. */
  summary(state: State): Message;
  /** Whether a title that came with a file may name the answer to a task. */
  titleMaySpoil: boolean;
  /** What an author may embed. A task is shown whole: any part could give the answer away. */
  figures: [name: Message, view: ViewSettings][];
  /** The attributes that only this puzzle's figures heed. */
  figureOptions: ViewAttribute[];
}
