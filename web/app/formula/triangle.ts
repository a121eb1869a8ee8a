import { bitLength } from '../../figures/camera.ts';
import { ONE_CELL, rowBytes, type Cells } from '../../model/cells.ts';
import { isWithinKLimit } from '../../model/limits.ts';
import type { Rule } from '../../model/rule.ts';
import type { XorLifeState } from '../../model/state.ts';
import { xorLifeState } from '../../model/xorlife.ts';

/** Fewer rows don't look like the triangle that people know. */
const LEAST_DOUBLINGS = 5;

/** The one row of its mask that a rule reads, if it reads no other. */
export function onlyRowOf(mask: Rule): string | undefined {
  const rows = mask.split('/').filter((row) => row !== '000');
  return rows.length === 1 ? rows[0] : undefined;
}

function livesInOneRow({ width, bytes }: Cells): boolean {
  const rowOf = (index: number) => Math.floor(index / rowBytes(width));
  const first = bytes.findIndex(Boolean);
  return first >= 0 && rowOf(first) === rowOf(bytes.findLastIndex(Boolean));
}

/**
 * The history of a one-row rule p, a row for each step, to K at least. Modulo 2,
 * (1 + yp)^(2^n − 1) = 1 + yp + … + (yp)^(2^n − 1), so it is a generation of the rule 1 + yp.
 * The histories of several rows would overlap, so such a seed gives way to one cell.
 */
export function triangleOf({ cells, k }: XorLifeState, row: string): XorLifeState {
  const last = (1n << BigInt(Math.max(LEAST_DOUBLINGS, bitLength(k)))) - 1n;
  const seed = livesInOneRow(cells) ? cells : ONE_CELL;
  return xorLifeState(seed, isWithinKLimit(last) ? last : last >> 1n, `${row}/010/000` as Rule);
}
