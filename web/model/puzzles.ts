import { minesModel } from './mines.ts';
import type { Puzzle, PuzzleModel, PuzzleState } from './state.ts';
import { xorLifeModel } from './xorlife.ts';

/** In the order of the page's tabs. */
export const MODELS: Record<Puzzle, PuzzleModel> = { xorlife: xorLifeModel, mines: minesModel };

export const PUZZLES = Object.keys(MODELS) as [Puzzle, ...Puzzle[]];

export const isPuzzle = (name: string): name is Puzzle => Object.hasOwn(MODELS, name);

/** Whether a state sets a task, and so must not show its answer. */
export const isTask = ({ puzzle, mode }: PuzzleState): boolean => mode !== MODELS[puzzle].modes[0];

const questionIn = (state: PuzzleState) => MODELS[state.puzzle].question(state);

const asks = (state: PuzzleState, question: unknown[]) =>
  questionIn(state).every((part, index) => part === question[index]);

/** Whether two states of one undo history ask the same question. Grids are compared by identity. */
export const sameQuestion = (first: PuzzleState, second: PuzzleState): boolean =>
  asks(first, questionIn(second));

/** Adds a note that Oddgrid wrote about the state's question. */
export const withOwnNote = <State extends PuzzleState>(state: State, note: string): State => ({
  ...state,
  note,
  noteAbout: questionIn(state),
});

/** Drops such a note once the question is another. What a person wrote stays. */
export const withoutOldNote = <State extends PuzzleState>(state: State): State =>
  state.noteAbout && !asks(state, state.noteAbout)
    ? { ...state, note: '', noteAbout: undefined }
    : state;
