import { OddgridError } from '../engine/error.ts';
import type { Call } from '../engine/operations.ts';
import type { Overrides } from '../engine/states.ts';
import type { Message, Translator } from '../messages/index.ts';
import type { Extent, Point } from '../model/plane.ts';
import type { PuzzleState } from '../model/state.ts';
import type { Colours } from './palette.ts';
import type { Surface } from './surface.ts';

/** A finished picture. All that it needs from the engine is in hand, so painting never waits. */
export interface Figure {
  width: number;
  height: number;
  title: string;
  /** What it shows and its result, as plain text. */
  description: string;
  /** The tag of its words' language, which chooses their font and voice. */
  language: string;
  colours: Colours;
  /** Covers the whole of the figure's rectangle. */
  paint(surface: Surface): void;
}

/** A cell that prose can point at. */
export interface Mark extends Point {
  /** Empty for a ring alone. */
  label: string;
  /** The one mine map that it is on. */
  map: string | undefined;
  /** As the author wrote it. */
  text: string;
}

export const THEMES = ['light', 'dark'] as const;
export const PARTS = ['view', 'whole', 'seed'] as const;
export const DIAGRAMS = ['two-steps', 'classes', 'links'] as const;
export const MAPS = ['a', 'b', 'output'] as const;

/** The longer side, in pixels. */
export const SIZES = { least: 16, usual: 640, most: 8192 } as const;

export interface FigureOptions {
  t: Translator;
  /** Runs an operation. It is handed in, because the page has workers and the command has none. */
  ask: Call;
  size?: number | undefined;
  theme?: (typeof THEMES)[number] | undefined;
  /** `view`, the default, is what the state's camera shows, or else the whole. */
  part?: (typeof PARTS)[number] | undefined;
  diagram?: (typeof DIAGRAMS)[number] | undefined;
  /** One mine map alone. */
  map?: (typeof MAPS)[number] | undefined;
  /** Gives a sheet of the generations from the state's K to this one. */
  lastK?: bigint | undefined;
  /** The cells to draw, in place of the view or the whole. */
  window?: Extent | undefined;
  /** Cells to ring, as `readMarks` takes them. */
  marks?: string | undefined;
  /** Only a likeness: no captions, and nothing is counted or solved. */
  thumbnail?: boolean | undefined;
  /** The fewest pixels that a block may have on a side. */
  grain?: number | undefined;
}

/** The options, checked and with their defaults. */
export interface Settings extends Omit<FigureOptions, 'marks'> {
  size: number;
  marks: Mark[];
  colours: Colours;
}

/** What each kind of figure makes. The state's own title and note are added to it. */
export type Drawing = Omit<Figure, 'colours' | 'language'>;

/** One puzzle's figures. index.ts lists them. */
export interface PuzzleFigures<State extends PuzzleState = PuzzleState> {
  diagrams: readonly (typeof DIAGRAMS)[number][];
  /** Whether they need no font, which only SVG has. Diagrams always do. */
  hasPng: boolean;
  /** Whether a mark may name the map that it is on. */
  hasMaps: boolean;
  /** Refuses the settings that are for other puzzles. */
  draw(state: State, settings: Settings): Drawing | Promise<Drawing>;
  /** The frames from the state's K to `lastK`. */
  animate(state: State, lastK: bigint, settings: Settings): Promise<(() => Promise<Drawing>)[]>;
  /** The state of a link, with a caller's K or rule in place of its own. */
  override(ask: Call, state: State, given: Overrides): Promise<State>;
}

export function refuse(said: Message): never {
  throw new OddgridError('bad-argument', said);
}
