import { UNTRIED, type PuzzleState } from './state.ts';

export const MOST_PUZZLES = 50;

/** The most that players may ask for: `reveal` allows hints too. */
export const HELP = ['reveal', 'hints', 'none'] as const;
export type Help = (typeof HELP)[number];

/** Puzzles in an order. Each state sets a task, and holds the player's attempt and progress. */
export interface PuzzleSet {
  /** Plain text; empty when there is none. */
  title: string;
  note: string;
  help: Help;
  puzzles: PuzzleState[];
  /** The index of the puzzle in sight, or one past the last for the result. Links leave it out. */
  at: number;
}

export const EMPTY_SET: PuzzleSet = { title: '', note: '', help: 'reveal', puzzles: [], at: 0 };

/** What a link holds. */
export type Content = PuzzleState | PuzzleSet;

export const isSet = (content: Content): content is PuzzleSet => 'puzzles' in content;

export const isOver = ({ progress }: PuzzleState): boolean => progress.solved || progress.revealed;

export const solvedIn = ({ puzzles }: PuzzleSet): number =>
  puzzles.filter(({ progress }) => progress.solved).length;

/** The set as a new player has it, with the puzzle `at` in sight. */
export const untried = (set: PuzzleSet, at: number): PuzzleSet => ({
  ...set,
  puzzles: set.puzzles.map((state) => ({ ...state, ...UNTRIED })),
  at,
});
