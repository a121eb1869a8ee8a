import { call } from '../../../engine/client.ts';
import type { CallOptions } from '../../../engine/operations.ts';
import { message, type Message, type Translator } from '../../../messages/index.ts';
import { brief } from '../../../messages/numbers.ts';
import { ONE_CELL, population, type Cells } from '../../../model/cells.ts';
import type { XorLifeState } from '../../../model/state.ts';
import { isPowerOfTwo, nearPart, sideAt } from './split.ts';

/** Up to here, drawing a generation is less work than halving. */
const LAST_DRAWN_K = 7n;
const MOST_LISTED_RUNS = 8;
const MOST_LISTED_BITS = 24;
const LONGEST_PICTURED_SIDE = 48n;

export interface Reasoning {
  /** The ideas, in order. None of them says the count. */
  hints: Message[];
  /** The arithmetic that follows them and ends in the count, and generation `near` if it is small. */
  working(options: CallOptions): Promise<{ steps: Message[]; piece?: Piece }>;
}

interface Piece {
  cells: Cells;
  near: bigint;
}

/** For a puzzle whose count is the seed's own, which takes one remark and no arithmetic. */
const remark = (hint: Message): Reasoning => ({
  hints: [hint],
  working: () => Promise.resolve({ steps: [] }),
});

/** How to work out a `predict` puzzle's count by hand, as far as that can be done. */
export async function reasoningFor(
  puzzle: XorLifeState,
  t: Translator,
  options: CallOptions,
): Promise<Reasoning> {
  const { k, rule } = puzzle;
  const generation = async (steps: bigint, asked: CallOptions) =>
    (await call('window', { pattern: puzzle.cells, rule, k: steps }, asked)).cells;
  const countOf = (pattern: Cells, steps: bigint, asked: CallOptions) =>
    call('count', { pattern, rule, k: steps }, asked);

  const seed = await generation(0n, options);
  const live = BigInt(population(seed));
  if (!k) return remark(message('predict.noSteps'));
  if (!live) return remark(message('predict.noCells'));
  const cellsRead = await countOf(ONE_CELL, 1n, options);
  if (cellsRead === 1n) return remark(message('predict.onlyMoves'));

  const state = { ...puzzle, cells: seed };
  // One cell at one long run of ones would be explained by its own count.
  const near = live === 1n && /^11+0*$/.test(k.toString(2)) ? k : nearPart(state);
  const far = k - near;
  const bits = far.toString(2);
  const runs = (bits.match(/1+/g) ?? []).map((run) => BigInt(`0b${run}`));
  const halves = near > LAST_DRAWN_K && !isPowerOfTwo(near);
  const copies = await countOf(ONE_CELL, far, options);
  const values = { k: brief(k), far: brief(far), near: brief(near), copies: brief(copies) };
  const each = await countOf(seed, near, options);

  const hints = [message('predict.copies')];
  if (far) {
    hints.push(near ? message('predict.split', values) : message('predict.apart'));
    if (!isPowerOfTwo(far)) {
      const shown = bits.length > MOST_LISTED_BITS ? `${bits.slice(0, MOST_LISTED_BITS)}…` : bits;
      hints.push(message('predict.runs', { ...values, bits: shown }));
    }
    // When each copy is one cell, the number of copies is the answer.
    if (each > 1n) {
      hints.push(message(near ? 'predict.timesNear' : 'predict.timesSeed', values));
    }
  }
  if (near && !halves) {
    const copying = each < cellsRead * live ? 'predict.overlap' : 'predict.noOverlap';
    hints.push(message(isPowerOfTwo(near) ? copying : 'predict.powers', values));
  }
  if (halves || runs.some((run) => run > LAST_DRAWN_K)) hints.push(message('predict.halve'));

  async function working(asked: CallOptions) {
    const listed = (values: bigint[], sign: string) =>
      values.map((value) => t(brief(value))).join(` ${sign} `);
    const steps: Message[] = [];
    const cells = brief(each);
    if (runs.length > 1 && runs.length <= MOST_LISTED_RUNS) {
      const factors = await call('countEach', { seed: ONE_CELL, rule, ks: runs }, asked);
      steps.push(message('predict.runsProduct', { ...values, factors: listed(factors, '×') }));
    }
    if (halves) {
      const { classes } = await call('halve', { pattern: puzzle.cells, rule, k: near }, asked);
      const terms = listed(
        classes.map(({ count }) => count),
        '+',
      );
      steps.push(message('predict.classesSum', { ...values, terms, cells }));
    }
    if (far)
      steps.push(message('predict.product', { ...values, cells, total: brief(copies * each) }));
    if (!near || sideAt(state, near) > LONGEST_PICTURED_SIDE) return { steps };
    return { steps, piece: { cells: await generation(near, asked), near } };
  }

  return { hints, working };
}
