import type { Cells } from './cells.ts';
import type { Camera, Point } from './plane.ts';
import type { Rule } from './rule.ts';
import type { Text } from './text.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * What the reader has earned, or given up, on one puzzle. Undo does not take it back.
 * The page saves it as it is, so stored work lacks a new field until a migration adds it.
 */
export interface Progress {
  hints: number;
  revealed: boolean;
  /** Whether `oddgrid-solved` has fired. */
  solved: boolean;
  /** The last count that was checked in `predict`. Its verdict is worked out from it. */
  guess: bigint | null;
  tries: number;
  /** What stands in `predict`'s field, checked or not. */
  typed: string;
  /** The shortest win so far in the mines game. */
  bestFlips: number | null;
  /** The level of a random puzzle, and the work that a run of random puzzles took the place of. */
  drawn: { difficulty: Difficulty; earlier: PuzzleState | null } | null;
}

export const NO_PROGRESS: Progress = {
  hints: 0,
  revealed: false,
  solved: false,
  guess: null,
  tries: 0,
  typed: '',
  bestFlips: null,
  drawn: null,
};

/** The progress on a random puzzle that nobody has tried. */
export const drawnProgress = (
  difficulty: Difficulty,
  earlier: PuzzleState | null = null,
): Progress => ({
  ...NO_PROGRESS,
  drawn: { difficulty, earlier },
});

/** The part of a state that starts afresh with each puzzle. Links leave it out. */
export const UNTRIED = { attempt: null, progress: NO_PROGRESS } as const;

/** The parts of a state that nobody has touched yet. */
export const UNTOUCHED = { title: '', note: '', camera: null, ...UNTRIED } as const;

export interface CommonState {
  /** Plain text; empty when there is none. */
  title: string;
  note: string;
  /** The question of a note that Oddgrid wrote, such as a verdict. It holds for no other. */
  noteAbout?: unknown[] | undefined;
  /** Null keeps the whole picture fitted to the view. */
  camera: Camera | null;
  /** The reader's work on a puzzle. Links leave it out, so that they open unsolved. */
  attempt: Cells | null;
  progress: Progress;
}

export const XORLIFE_MODES = ['explore', 'find-seed', 'predict'] as const;

export interface XorLifeState extends CommonState {
  puzzle: 'xorlife';
  mode: (typeof XORLIFE_MODES)[number];
  /** The seed. In `find-seed` it is generation K instead, so that no link carries the answer. */
  cells: Cells;
  rule: Rule;
  k: bigint;
  /** Added to the coordinates that are shown and exported. */
  position: Point;
}

export const MINES_MODES = ['workbench', 'game'] as const;
export const MINES_ANSWERS = ['none', 'contest', 'fewest'] as const;

export interface MinesState extends CommonState {
  puzzle: 'mines';
  mode: (typeof MINES_MODES)[number];
  a: Cells;
  /** The same size as `a`, and the map that flips are counted from. */
  b: Cells;
  /** Which solver's answer the workbench shows on B. */
  answer: (typeof MINES_ANSWERS)[number];
  /** B as the user or their program changed it. It is kept whichever answer is shown. */
  output: Cells | null;
  /**
   * An output as it was pasted, if a judge would refuse its format. The verdict is this text's, and
   * `output` is the map that could still be read from it, if any.
   */
  faultyOutput: Text | null;
  /** With `answer` at `none`, board B shows the input although there is an output. */
  showsInput: boolean;
}

export type PuzzleState = XorLifeState | MinesState;

export type Puzzle = PuzzleState['puzzle'];

/** What every layer may need to know of a puzzle. puzzles.ts lists them. */
export interface PuzzleModel<State extends PuzzleState = PuzzleState> {
  puzzle: State['puzzle'];
  /** The same in every language. */
  name: string;
  /** The first is for exploring. The others set a task, whose answer must not be shown. */
  modes: readonly State['mode'][];
  /** The parts of a state that its answer depends on. */
  question(state: State): unknown[];
  /** Those of them that are typed, and so may have a draft. */
  typedParts: string[];
}
