import { longerSide } from '../../../model/plane.ts';
import { reachOf, type Generation } from '../../../model/xorlife.ts';

// With p the rule's polynomial, p^(2^m) is p spread 2^m times as wide. So if K = far + near, where
// 2^m divides far and generation `near` fits in a square of side 2^m, then generation K is
// separate copies of generation `near`: one for each cell of generation `far` of a single cell.

/** Past this many of K's last bits, generation `near` is no easier than the puzzle. */
const MOST_NEAR_BITS = 32n;

export const isPowerOfTwo = (value: bigint): boolean => !(value & (value - 1n));

export const sideAt = (generation: Generation, k: bigint): bigint =>
  longerSide(reachOf({ ...generation, k }));

/** The least `near` that splits K, or else all of K. The seed is cropped to its live cells. */
export function nearPart(generation: Generation): bigint {
  for (let side = 1n; side <= 1n << MOST_NEAR_BITS; side *= 2n) {
    const near = generation.k & (side - 1n);
    if (sideAt(generation, near) <= side) return near;
  }
  return generation.k;
}
