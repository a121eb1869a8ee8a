import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nearestGoal } from '../../web/elements/mines/hints.ts';
import { qualityOf } from '../../web/elements/mines/words.ts';
import { fewestFlips } from '../../web/library/index.ts';
import { learn, translator } from '../../web/messages/index.ts';
import { ELEMENTS } from '../../web/messages/sections/elements.ts';
import {
  cellsFrom,
  copyCells,
  flipCell,
  flipsBetween as flipsOf,
  inverseOf,
  placesOf,
  population,
  rowsOf,
  type Cells,
} from '../../web/model/cells.ts';
import { changeOfFlip, minesAround } from '../../web/model/mines.ts';
import { grids, noise, runs, upTo } from '../support/arbitrary.ts';
import { flipsBetween, isValidAnswer, mineSum } from '../support/naive.ts';

const cellsOf = (rows: string[]) =>
  cellsFrom(rows[0]!.length, rows.length, (x, y) => rows[y]![x] === 'X');
const rows = (cells: Cells) => rowsOf(cells, 'X').split('/');
const anyMap = grids(upTo(18), upTo(6), 'X.').map(cellsOf);

describe('map arithmetic', () => {
  test('the numbers on the safe cells add up to the sum', () => {
    fc.assert(
      fc.property(anyMap, (map) => {
        const safe = [...placesOf(inverseOf(map))];
        const shown = safe.reduce((total, [x, y]) => total + minesAround(map, x, y), 0);
        expect(shown).toBe(mineSum(rows(map)));
        expect(safe.length + population(map)).toBe(map.width * map.height);
      }),
      runs(200),
    );
  });

  test('the preview of a flip is what the flip does, on borders and corners too', () => {
    fc.assert(
      fc.property(anyMap, fc.nat(), fc.nat(), (map, column, row) => {
        const place = [column % map.width, row % map.height] as const;
        const flipped = copyCells(map);
        flipCell(flipped, ...place);
        expect(changeOfFlip(map, place)).toBe(mineSum(rows(flipped)) - mineSum(rows(map)));
        expect([...placesOf(flipsOf(map, flipped))]).toEqual([place]);
      }),
      runs(500),
    );
  });
});

test('only a proved answer is called optimal', () => {
  learn(ELEMENTS);
  const t = translator();
  expect(t(qualityOf({ flips: 7, lowerBound: 7 }))).toBe('optimal');
  expect(t(qualityOf({ flips: 1201, lowerBound: 1200 }))).toBe('best found, at least 1,200 needed');
});

test('a hint leads to a valid answer from any position, by the shortest way allowed', async () => {
  const ways = { shortest: 0, back: 0 };
  for (let seed = 0; seed < 300; seed += 3) {
    const [a, b, position] = [0, 1, 2].map((each) => noise(4, 3, 977 * (seed + each), 'X.'));
    const par = await fewestFlips(a!, b!);
    const direct = await fewestFlips(a!, position!);
    const pair = { a: cellsOf(a!), b: cellsOf(b!) };
    const goal = rows(await nearestGoal(pair, cellsOf(position!), [cellsOf(par.map)], {}));
    expect(isValidAnswer(a!, b!, goal)).toBe(true);
    const allowed = isValidAnswer(a!, b!, direct.map);
    if (allowed) expect(flipsBetween(position!, goal)).toBe(direct.flips);
    else expect(goal).toEqual(par.map);
    ways[allowed ? 'shortest' : 'back']++;
  }
  expect(Math.min(ways.shortest, ways.back)).toBeGreaterThan(10);
});
