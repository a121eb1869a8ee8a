import { expect, test } from 'vitest';
import { newPuzzle } from '../../web/elements/mines/levels/levels.ts';
import { fewestFlips } from '../../web/library/index.ts';
import { rowsOf } from '../../web/model/cells.ts';
import type { Difficulty } from '../../web/model/state.ts';
import { seedChance } from '../support/chance.ts';
import { flipsBetween, mineSum } from '../support/naive.ts';

const PUZZLES = 40;

/** Every map one flip away, with the flip's place. */
const neighboursOf = (map: string[]) =>
  map.flatMap((row, y) =>
    [...row].map((cell, x) => ({
      x,
      y,
      map: map.with(y, row.slice(0, x) + (cell === 'X' ? '.' : 'X') + row.slice(x + 1)),
    })),
  );

/** The flips that greedy play ends with, over every way to break its ties. */
function greedyScores(a: string[], b: string[]): number[] {
  const target = mineSum(a);
  const scores = new Set<number>();
  const seen = new Set([b.join('/')]);
  for (const position of seen) {
    const map = position.split('/');
    if (mineSum(map) === target) scores.add(flipsBetween(b, map));
    else {
      const moves = neighboursOf(map).map((move) => move.map);
      const gaps = moves.map((move) => Math.abs(mineSum(move) - target));
      const least = Math.min(...gaps);
      for (const [at, move] of moves.entries()) if (gaps[at] === least) seen.add(move.join('/'));
    }
    expect(seen.size).toBeLessThan(5000);
  }
  return [...scores];
}

/** Whether `flips` cells, no two of them neighbours, take B's sum to A's. */
function closedApart(a: string[], b: string[], flips: number): boolean {
  const gap = mineSum(a) - mineSum(b);
  const moves = neighboursOf(b)
    .map(({ x, y, map }) => ({ x, y, worth: Math.sign(gap) * (mineSum(map) - mineSum(b)) }))
    .sort((first, second) => second.worth - first.worth);
  const search = (open: typeof moves, count: number, left: number): boolean =>
    count
      ? open.some(({ x, y, worth }, at) => {
          if (worth * count < left) return false;
          const apart = open.slice(at + 1).filter((to) => Math.hypot(to.x - x, to.y - y) >= 2);
          return search(apart, count - 1, left - worth);
        })
      : left === 0;
  return search(moves, flips, Math.abs(gap));
}

async function* puzzlesOf(difficulty: Difficulty) {
  seedChance(difficulty.length);
  for (let round = 0; round < PUZZLES; round++) {
    const puzzle = await newPuzzle(difficulty, {});
    const [a, b] = [puzzle.a, puzzle.b].map((map) => rowsOf(map, 'X').split('/'));
    const { flips: par, lowerBound } = await fewestFlips(a!, b!);
    expect(lowerBound).toBe(par);
    yield { par, greedy: greedyScores(a!, b!), apart: closedApart(a!, b!, par) };
  }
}

test('on Easy, greedy play reaches par however it breaks ties', async () => {
  for await (const { par, greedy } of puzzlesOf('easy')) expect([par, greedy]).toEqual([2, [2]]);
});

test('on Medium, greedy play misses par, and flips that do not touch reach it', async () => {
  for await (const { par, greedy, apart } of puzzlesOf('medium')) {
    expect([3, 4]).toContain(par);
    expect(Math.min(...greedy)).toBeGreaterThan(par);
    expect(apart).toBe(true);
  }
});

test('on Hard, greedy play misses par, and so do all flips that do not touch', async () => {
  for await (const { par, greedy, apart } of puzzlesOf('hard')) {
    expect([5, 6]).toContain(par);
    expect(Math.min(...greedy)).toBeGreaterThan(par);
    expect(apart).toBe(false);
  }
});
