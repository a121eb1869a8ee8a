import type { Text } from '../model/text.ts';
import type { Message } from '../messages/index.ts';
import type { Cells } from '../model/cells.ts';
import type { Point } from '../model/plane.ts';
import type { Rule } from '../model/rule.ts';

export type GridSource = Text | Cells;

export interface RuleSpellings {
  mask: Rule;
  /** Empty for a rule without a name. */
  name: string;
  golly: string;
  /** As in `OddRule 365`. */
  oddRule: string;
  /** As in `1/x+1+x`. */
  polynomial: string;
  /** As in `W150`. Empty unless the rule reads only its own row. */
  elementary: string;
}

export interface PatternReading {
  cells: Cells;
  /** Its name: "rows", "TopCoder", "RLE", "Life 1.06"… */
  format: Message;
  /** The odd rule that the text names. */
  rule: Rule | null;
  /** Why the rule that the text names can't run here. The cells are still good as a seed. */
  ruleRefusal: Message | null;
  k: bigint | null;
  /** Where the file puts the top-left cell. It only offsets what is displayed and exported. */
  position: Point;
  title: string;
}

/** A generation as a caller spells it. `k` and `rule` win over those in the text. */
export interface Question {
  pattern: GridSource;
  k?: bigint | string | undefined;
  rule?: string | undefined;
}

/** A question without its K. `rule` wins over one in the text. */
export interface SeedAndRule {
  seed: GridSource;
  rule?: string | undefined;
}

/** A generation that is drawn many times. The worker keeps what it derived under `id`. */
export interface Scene {
  id: number;
  seed: Cells;
  rule: Rule;
  k: bigint;
}

/** Blocks of side 2^zoom; (x, y) is the top-left one, counted in blocks. */
export interface View extends Point {
  width: number;
  height: number;
  zoom: number;
}

/** A view's populations, each listed once: a message would copy a long one for every block. */
export interface BlockTable {
  values: bigint[];
  /** For each block, row by row, an index into `values`. */
  blocks: Uint32Array;
}

export interface PlacedCells extends Point {
  cells: Cells;
}

export type PatternFormat = 'text' | 'rle';

/** One level of the halving: a step if K is odd, then four classes that each run K >> 1 steps. */
export interface Halving {
  /** The seed, or when K is odd the seed after one step, one cell larger on every side. */
  stepped: Cells;
  /** Class 2 * (y % 2) + x % 2 of `stepped`, closed up, not cropped, and at least 1×1. */
  classes: { cells: Cells; count: bigint }[];
}

export interface MinePair {
  a: GridSource;
  b: GridSource;
}

/** Two maps, or a contest input that holds both. */
export type MinesQuestion = MinePair | { input: Text };

export interface MinesAnswer {
  map: Cells;
  flips: number;
  sum: number;
  /** No valid map has fewer flips. The contest method proves nothing, and gives 0. */
  lowerBound: number;
}

export interface MinesVerdict {
  /** `malformed` is a fault of format: a stray character or line, or a wrong size. */
  outcome: 'accepted' | 'wrong' | 'malformed';
  /** Names every fault, with its place if it has one. Null when accepted. */
  reason: Message | null;
  /** The map that was meant, if one of the right size can be made out, even in a malformed text. */
  map: Cells | null;
}

/** What a program printed for a Mine-Sweeper II input, judged strictly. */
export interface JudgedOutput {
  /** The output alone. Given to a strict `checkMines`, it gets the same verdict. */
  output: Text;
  verdict: MinesVerdict;
}

/** What a text is. An output that could also be a seed, such as `....`, carries that reading. */
export type Identity =
  | { kind: 'pattern'; pattern: PatternReading }
  | { kind: 'input'; a: Cells; b: Cells }
  | ({ kind: 'output'; pattern: PatternReading | null } & JudgedOutput)
  | ({ kind: 'both'; a: Cells; b: Cells } & JudgedOutput);

/** Everything that the worker does. `call` in client.ts runs these by name. */
export interface Operations {
  /**
   * `maps` are those that an output would answer. With them, whatever may be a map is an output;
   * without them nothing is. A text that is none of these is refused as what it most resembles.
   */
  identify(request: { text: Text; maps?: { a: Cells; b: Cells } | undefined }): Identity;

  readPattern(request: { text: Text }): PatternReading;
  readRule(request: { text: string }): RuleSpellings;
  /** K's spellings. A coordinate may also be negative. */
  readWhole(request: { text: string; as: 'k' | 'coordinate' }): bigint;
  /** With `k`, either format carries the rule, K and the position, and reads back whole. */
  writePattern(
    request: PlacedCells & { format: PatternFormat; rule: string; k?: bigint | undefined },
  ): string;

  count(request: Question): bigint;
  countEach(request: SeedAndRule & { ks: (bigint | string)[] }): bigint[];
  /** What the counts at K = 2^n − 1 are proved to obey. web/formula brings it to lowest terms. */
  recurrence(request: SeedAndRule): { terms: bigint[]; coefficients: bigint[] };
  countBlocks(request: Question & { view: View }): BlockTable;
  /** Single cells of a generation: the window, or without one all of it, cropped to live cells. */
  window(request: Question & { window?: Omit<View, 'zoom'> | undefined }): PlacedCells;
  /** The ancestor cropped to its live cells, placed relative to the pattern's top-left cell. */
  rewind(request: Question): PlacedCells | null;
  halve(request: Question): Halving;
  /** A byte per block, row by row: 0 when it is empty, else 1 to 255, scaled to this view. */
  frame(request: { scene: Scene; view: View }): Uint8Array;
  /** The live cells in block (x, y) of side 2^zoom. It is quick at the zoom of the last frame. */
  countBlock(request: Point & { scene: Scene; zoom: number }): bigint;
  /** A live cell close to `near`; null when the generation is empty. */
  findLive(request: { scene: Scene; near: Point }): Point | null;

  readMap(request: { text: Text }): Cells;
  readMines(request: MinesQuestion): { a: Cells; b: Cells };
  /** Rows of `X` and `.`, each ended by a line feed. */
  writeMap(request: { map: Cells }): string;
  mineSums(request: { maps: Cells[] }): number[];
  solveMines(request: MinesQuestion & { fewest: boolean }): MinesAnswer;
  /** `strict` reads the answer as a judge would: only `X` and `.` are cells. */
  checkMines(request: MinesQuestion & { answer: GridSource; strict: boolean }): MinesVerdict;

  /** The wasm heap's size, for tests and benchmarks. In Node, brief calls use the caller's. */
  heapBytes(request: { of: 'caller' | 'worker' | 'drawing' }): number;
}

export type OperationName = keyof Operations;
export type RequestOf<Name extends OperationName> = Parameters<Operations[Name]>[0];
export type ReplyOf<Name extends OperationName> = ReturnType<Operations[Name]>;

/** Runs an operation, in a worker or not. Code that serves both the page and the command takes one. */
export type Call = <Name extends OperationName>(
  name: Name,
  request: RequestOf<Name>,
) => Promise<ReplyOf<Name>>;

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** Hears how much of a long call is done, from 0 to 1. */
  onProgress?: ((fraction: number) => void) | undefined;
}
