import type { Cells } from './cells.ts';
import type { Extent } from './plane.ts';
import { tapsOf, XORLIFE, type Rule } from './rule.ts';
import { UNTOUCHED, XORLIFE_MODES, type PuzzleModel, type XorLifeState } from './state.ts';

export const xorLifeModel: PuzzleModel<XorLifeState> = {
  puzzle: 'xorlife',
  name: 'XorLife',
  modes: XORLIFE_MODES,
  question: ({ cells, rule, k, mode }) => [cells, rule, k, mode],
  typedParts: ['rule', 'k'],
};

export const xorLifeState = (cells: Cells, k: bigint, rule: Rule = XORLIFE): XorLifeState => ({
  ...UNTOUCHED,
  puzzle: 'xorlife',
  mode: 'explore',
  cells,
  k,
  rule,
  position: { x: 0n, y: 0n },
});

/** A seed, and how it grows. */
export type Generation = Pick<XorLifeState, 'cells' | 'rule' | 'k'>;

/**
 * The rectangle that generation K can reach. Reading a cell to the right spreads to the left.
 * The engine knows this too, but a fitted view needs it within a frame, before any worker answers.
 */
export function reachOf({ cells, rule, k }: Generation): Extent {
  const read = tapsOf(rule).flatMap((reads, index) => (reads ? [index] : []));
  const axis = (offsets: number[], side: number) => {
    const [least, most] = [Math.min(...offsets), Math.max(...offsets)];
    return [-k * BigInt(most), BigInt(side) + k * BigInt(most - least)] as const;
  };
  const [x, width] = axis(
    read.map((index) => (index % 3) - 1),
    cells.width,
  );
  const [y, height] = axis(
    read.map((index) => Math.floor(index / 3) - 1),
    cells.height,
  );
  return { x, y, width, height };
}
