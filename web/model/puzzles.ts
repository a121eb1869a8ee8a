import { minesModel } from './mines.ts';
import type { Puzzle, PuzzleModel, PuzzleState } from './state.ts';
import { xorLifeModel } from './xorlife.ts';

/** In the order of the page's tabs. */
export const MODELS: Record<Puzzle, PuzzleModel> = { xorlife: xorLifeModel, mines: minesModel };

export const PUZZLES = Object.keys(MODELS) as [Puzzle, ...Puzzle[]];

export const isPuzzle = (name: string): name is Puzzle => Object.hasOwn(MODELS, name);

/** Whether a state sets a task, and so must not show its answer. */
export const isTask = ({ puzzle, mode }: PuzzleState): boolean => mode !== MODELS[puzzle].modes[0];

/** Whether two states of one undo history ask the same question. Grids are compared by identity. */
export function sameQuestion(first: PuzzleState, second: PuzzleState): boolean {
  const model = MODELS[first.puzzle];
  const others = model.question(second);
  return model.question(first).every((part, index) => part === others[index]);
}
