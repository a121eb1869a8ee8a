import { message, type Message } from '../../messages/index.ts';
import { brief } from '../../messages/numbers.ts';
import { cellsFrom, placesOf, type Cells, type Size } from '../../model/cells.ts';
import { tapsOf, type Rule } from '../../model/rule.ts';
import type { XorLifeState } from '../../model/state.ts';
import { liveBox } from './crop.ts';

// Modulo 2, squaring the rule's polynomial only doubles its exponents. So at K = 2^n, generation K
// is the XOR of one copy of the seed for each cell that the rule reads, laid out K times as far
// apart as those cells. Once no two copies meet, nothing cancels.

export interface Copies {
  k: bigint;
  count: bigint;
}

/** Copies that touch would read as one shape, so the gap is a cell, and a 32nd of the side more. */
const withGap = (side: number): bigint => BigInt(side) + 1n + (BigInt(side) >> 5n);

/** Whether two copies that lie `steps` K apart along an axis are clear of each other. */
const clears = (steps: number, k: bigint, side: number) =>
  BigInt(Math.abs(steps)) * k >= withGap(side);

function firstClearK(rule: Rule, { width, height }: Size): Copies {
  const taps = tapsOf(rule);
  const read = [...placesOf(cellsFrom(3, 3, (x, y) => taps[3 * y + x]!))];
  const areApart = (k: bigint) =>
    read.every(([x, y], index) =>
      read.slice(0, index).every(([u, v]) => clears(x - u, k, width) || clears(y - v, k, height)),
    );
  let k = 1n;
  while (!areApart(k)) k *= 2n;
  return { k, count: BigInt(read.length) };
}

/**
 * The first K = 2^n at which the generation is whole, separate copies of the seed. Multiples of it
 * have copies too, but smaller ones in a fitted picture. An empty seed has none.
 */
export function copiesAt(cells: Cells, rule: Rule): Copies | undefined {
  const box = liveBox(cells);
  return box && firstClearK(rule, box);
}

/**
 * Tells of the copies at the state's own K, if that is `copiesAt`'s or a higher power of two. It
 * says nothing of a puzzle, whose answer it would give away.
 */
export function copiesMessage({ mode, cells, rule, k }: XorLifeState): Message | undefined {
  if (mode !== 'explore' || k & (k - 1n)) return undefined;
  const copies = copiesAt(cells, rule);
  if (!copies || k < copies.k) return undefined;
  return message('own.copies', { k: brief(k), count: copies.count });
}
