import { describe, expect, it } from 'vitest';
import type { Case } from '../../web/judge/case.ts';
import { noise, scattered, sized } from '../../web/judge/grids.ts';
import { minesCase } from '../../web/judge/mines/suite.ts';
import { problemOf } from '../../web/judge/problems.ts';
import { seededRandom } from '../../web/judge/random.ts';
import { shrink } from '../../web/judge/shrink.ts';
import { xorLifeCase } from '../../web/judge/xorlife/suite.ts';
import {
  areaOf,
  cellAt,
  cellsOfRows,
  countFlips,
  flipsBetween,
  population,
  sameCells,
} from '../../web/model/cells.ts';

const measuresOf = (item: Case) => problemOf(item).measuresOf(item);

/** Shrinks against a rule that stands in for a wrong solution. */
async function shrunk<Item extends Case>(
  start: Item,
  fails: (item: Item) => boolean,
  budget = 4000,
) {
  expect(fails(start)).toBe(true);
  let runs = 0;
  const smallest = (await shrink(start, {
    fails: (item) => Promise.resolve(++runs > 0 && fails(item as Item)),
    hasBudget: () => runs < budget,
  })) as Item;
  expect([fails(smallest), runs <= budget]).toEqual([true, true]);
  return smallest;
}

describe('shrinking a XorLife case', () => {
  const start = xorLifeCase(noise(sized(50, 50), seededRandom(1)), 987_654_321);

  it('finds the edge in size, cells and K', async () => {
    const smallest = await shrunk(
      start,
      ({ seed, k }) => seed.width > 32 && population(seed) > 1 && k > 12_345n,
    );
    expect([measuresOf(smallest), population(smallest.seed)]).toEqual(['1×33, K = 12346', 2]);
  });

  it('keeps the bits of K that matter', async () => {
    const { k } = await shrunk(start, ({ k }) => (k & 0x10_0010n) === 0x10_0010n);
    expect(k).toBe(0x10_0010n);
  });

  it('finds a tiny case that is no part of the large one', async () => {
    const tiny = cellsOfRows('o/./o/o');
    const smallest = await shrunk(
      start,
      ({ seed, k }) => seed.height === 50 || (sameCells(seed, tiny) && k === 6n),
    );
    expect(smallest).toEqual(xorLifeCase(tiny, 6));
  });

  it('stops when the budget is spent', async () => {
    const { seed } = await shrunk(start, ({ k }) => k > 1n, 3);
    expect(areaOf(seed)).toBeGreaterThan(4);
    expect(areaOf(seed)).toBeLessThan(2500);
  });
});

describe('shrinking a mines case', () => {
  const random = seededRandom(1);
  const a = noise(sized(201, 301), random);
  const start = minesCase(a, flipsBetween(a, scattered(a, (areaOf(a) + 1) / 2, random)));

  it('keeps the maps at the allowance’s edge', async () => {
    const smallest = await shrunk(
      start,
      ({ a, b }) => a.width > 64 && 2 * countFlips(a, b) === areaOf(a) + 1,
    );
    expect([measuresOf(smallest), population(smallest.a)]).toEqual(['1×65', 0]);
  });

  it('finds a tiny case that is no part of the large one', async () => {
    const smallest = await shrunk(
      start,
      ({ a, b }) => a.height === 201 || (measuresOf(minesCase(a, b)) === '2×2' && cellAt(a, 1, 1)),
    );
    expect([measuresOf(smallest), population(smallest.a), population(smallest.b)]).toEqual([
      '2×2',
      1,
      0,
    ]);
  });
});
