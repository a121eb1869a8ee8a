import { dequal } from 'dequal';
import type { Notices } from '../../elements/kit/ui/notices.ts';
import { call } from '../../engine/client.ts';
import { forSet } from '../../links/gather.ts';
import { encodeLink } from '../../links/index.ts';
import { tooManyPuzzles } from '../../links/set.ts';
import { message } from '../../messages/index.ts';
import { newId } from '../../model/piece.ts';
import { MODELS } from '../../model/puzzles.ts';
import { EMPTY_SET, MOST_PUZZLES, type PuzzleSet } from '../../model/set.ts';
import { drawnProgress, type PuzzleState } from '../../model/state.ts';
import type { Database, SavedSet } from '../saving/database.ts';
import { LONGEST_ADDRESS } from '../saving/entry.ts';
import { allSets, saveSet } from '../saving/sets.ts';

export const newMadeSet = (): SavedSet => ({ id: newId(), role: 'made', set: EMPTY_SET, time: 0 });

/** "Your set": the one that was last in the editor, or added to. */
export const latestMadeSet = async (database: Database) =>
  (await allSets(database)).find(({ role }) => role === 'made') ?? newMadeSet();

/** The address holds a set as its link, if it can. */
export async function fragmentFor(set: PuzzleSet): Promise<string> {
  const link = set.puzzles.length ? await encodeLink(set).catch(() => '') : '';
  return link && link.length <= LONGEST_ADDRESS ? link : 'set';
}

const questionIn = (state: PuzzleState) => MODELS[state.puzzle].question(state);

export const isAmong = (puzzles: PuzzleState[], state: PuzzleState) =>
  puzzles.some((each) => dequal(questionIn(each), questionIn(state)));

/** Adds those puzzles that the set lacks. With none of them new, it gives the same set. */
export function withPuzzles(set: PuzzleSet, added: PuzzleState[]): PuzzleSet {
  const puzzles = [...set.puzzles];
  for (const state of added) if (!isAmong(puzzles, state)) puzzles.push(state);
  if (puzzles.length > MOST_PUZZLES) throw tooManyPuzzles();
  return puzzles.length > set.puzzles.length ? { ...set, puzzles } : set;
}

/** "Add to a set", on a puzzle in Play. */
export async function addToSet(database: Database, state: PuzzleState, notices: Notices) {
  const puzzle = await forSet(call, state);
  const { drawn } = state.progress;
  // The editor names a random puzzle's level.
  if (drawn) puzzle.progress = drawnProgress(drawn.difficulty);
  const saved = await latestMadeSet(database);
  const set = withPuzzles(saved.set, [puzzle]);
  let news = message('sets.already');
  if (set !== saved.set) {
    const isKept = await saveSet(database, { ...saved, set });
    news = isKept ? message('sets.added', { count: set.puzzles.length }) : message('sets.notKept');
  }
  notices.say(news);
}
