import { message } from '../messages/index.ts';
import { PUZZLES } from '../model/puzzles.ts';
import type { Puzzle } from '../model/state.ts';
import { UsageError } from './io.ts';

export function puzzleNamed(name: string | undefined): Puzzle {
  const puzzle = PUZZLES.find((each) => each === name?.toLowerCase());
  if (!puzzle) throw new UsageError(message('stress.whichPuzzle'));
  return puzzle;
}
