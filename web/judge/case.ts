import type { Cells } from '../model/cells.ts';

export interface XorLifeCase {
  puzzle: 'xorlife';
  seed: Cells;
  k: bigint;
}

export interface MinesCase {
  puzzle: 'mines';
  a: Cells;
  b: Cells;
}

/** One input within the contest's limits. */
export type Case = XorLifeCase | MinesCase;
