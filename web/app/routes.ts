import { isPuzzle, isTask, PUZZLES } from '../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';

/** One for each reason that people come for, in the order of the header. */
export const VIEWS = ['explore', 'play', 'test', 'learn'] as const;
export type ViewName = (typeof VIEWS)[number] | 'welcome' | 'set';

/** Which set is in sight. */
export interface SetPlace {
  /** `set`, `daily`, `daily/DATE`, or the set's link. */
  fragment: string;
  /** The saved set, once that is known. */
  id?: string;
  /** The editor has the same link in its address as a player. */
  isEditing?: boolean;
}

/** A place in the page. */
export interface Route {
  puzzle: Puzzle;
  view: ViewName;
  /** Counts only in the view `set`, which belongs to neither puzzle. */
  set?: SetPlace;
}

export const WELCOME: Route = { puzzle: 'xorlife', view: 'welcome' };

export const setRoute = (set: SetPlace): Route => ({ puzzle: PUZZLES[0], view: 'set', set });

export function fragmentOf({ puzzle, view, set }: Route): string {
  if (view === 'set') return set!.fragment;
  if (view === 'welcome') return '';
  return view === 'explore' ? puzzle : `${puzzle}/${view}`;
}

/** Undefined for a link, and for anything else that names no puzzle. */
export function routeIn(fragment: string): Route | undefined {
  const [, puzzle = '', name] = /^(\w*)(?:\/(\w+))?/.exec(fragment)!;
  if (puzzle === 'set' || puzzle === 'daily') return setRoute({ fragment });
  if (!isPuzzle(puzzle)) return undefined;
  return { puzzle, view: VIEWS.find((view) => view === name) ?? 'explore' };
}

/** The ending of an editorial's listing, as in `xorlife/test/cpp`. */
export const listingIn = (fragment: string) => /^\w+\/test\/(\w+)$/.exec(fragment)?.[1];

/** Where a state is worked on. */
export const routeFor = (state: PuzzleState): Route => ({
  puzzle: state.puzzle,
  view: isTask(state) ? 'play' : 'explore',
});

/** The view whose work a route shows or is about. Learn, Test and sets have none of their own. */
export const homeOf = ({ puzzle, view }: Route): Route => ({
  puzzle,
  view: view === 'learn' || view === 'test' || view === 'set' ? 'explore' : view,
});
