import { expect } from 'vitest';
import { checkMines, countAlive, fewestFlips } from '../../web/library/index.ts';
import { flipsBetween, isValidAnswer, mineSum } from '../support/naive.ts';

// The answers in this folder and the larger sets outside the repository have the same shapes.

export interface KnownCount {
  field: string[];
  rule?: string;
  k: string;
  count: string;
}

export async function expectCount({ field, rule, k, count }: KnownCount): Promise<void> {
  expect(await countAlive(field, k, { rule })).toBe(BigInt(count));
}

export interface KnownMinimum {
  a: string[];
  b: string[];
  sumA: number;
  fewest: number;
}

export async function expectMinimum({ a, b, sumA, fewest }: KnownMinimum): Promise<void> {
  const { map, flips, sum, lowerBound } = await fewestFlips(a, b);
  expect(isValidAnswer(a, b, map)).toBe(true);
  expect(await checkMines(a, b, map)).toEqual({ ok: true });
  expect([sum, mineSum(map), flips]).toEqual([sumA, sumA, flipsBetween(b, map)]);
  expect({ flips, lowerBound }).toEqual({ flips: fewest, lowerBound: fewest });
}
