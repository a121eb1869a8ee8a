import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { countAlive, countBlocks, countBlocksFlat, rewind } from '../../web/library/index.ts';
import type { Scene } from '../../web/engine/operations.ts';
import {
  awkwardWidths,
  grids,
  longK,
  noise,
  rules,
  runs,
  smallSeeds,
  upTo,
} from '../support/arbitrary.ts';
import { cropped, liveCells, simulate, XORLIFE } from '../support/naive.ts';

const total = (blocks: bigint[][]) => blocks.flat().reduce((sum, count) => sum + count, 0n);
const seeds = fc.oneof(smallSeeds, grids(awkwardWidths, upTo(6)));

let lastId = 0;

async function sceneOf(rows: string[], rule: string, k: bigint): Promise<Scene> {
  const { cells } = await call('readPattern', { text: rows.join('\n') });
  return { id: ++lastId, seed: cells, rule: rule as Scene['rule'], k };
}

describe('countBlocks', () => {
  it('agrees with simulation at every zoom', () =>
    fc.assert(
      fc.asyncProperty(seeds, rules, upTo(70, 0), upTo(9, -9), async (seed, rule, k, shift) => {
        const cells = simulate(seed, rule, k);
        for (let zoom = 0; zoom <= 9; zoom++) {
          const [x, y] = [(-k >> zoom) + (shift >> zoom), (-k >> zoom) - 1];
          const [width, height] = [(200 >> zoom) + 3, (150 >> zoom) + 2];
          const expected = Array.from({ length: height }, () => Array<bigint>(width).fill(0n));
          for (const [cellX, cellY] of cells) {
            const [column, row] = [(cellX >> zoom) - x, expected[(cellY >> zoom) - y]];
            if (row?.[column] !== undefined) row[column]++;
          }
          const blocks = await countBlocks(seed, k, { x, y, width, height, zoom }, { rule });
          expect(blocks.join('\n'), `zoom ${zoom}`).toBe(expected.join('\n'));
        }
      }),
      runs(50),
    ));

  it.each([
    [1, 9],
    [9, 1],
    [1, 1],
    [5, 4],
    [0, 3],
  ])('gives the same %d×%d blocks in rows of their own, or flat', async (width, height) => {
    const view = { x: 0, y: -3, width, height };
    const rows = await countBlocks('oo/o.', 3, view);
    const live = new Set(simulate(['oo', 'o.'], '010/111/010', 3).map(String));
    const rowAt = (y: number) =>
      Array.from({ length: width }, (_, x) => BigInt(live.has(`${x},${y}`)));
    expect(rows).toEqual(Array.from({ length: height }, (_, row) => rowAt(row - 3)));
    expect(new Set(rows).size).toBe(height);
    expect(await countBlocksFlat('oo/o.', 3, view)).toEqual(rows.flat());
  });

  it('adds up to the count at huge K, and each block to its four quarters', () =>
    fc.assert(
      fc.asyncProperty(smallSeeds, rules, longK(140), async (seed, rule, k) => {
        const view = { x: -1n, y: -1n, width: 2, height: 2, zoom: 141 };
        let expected = await countAlive(seed, k, { rule });
        // Dive into the fullest quarter each time, down to single cells.
        for (; view.zoom >= 0; view.zoom--) {
          const blocks = await countBlocks(seed, k, view, { rule });
          expect(total(blocks), `zoom ${view.zoom}`).toBe(expected);
          expected = blocks.flat().reduce((most, count) => (count > most ? count : most));
          const fullest = blocks.flat().indexOf(expected);
          view.x = 2n * (view.x + BigInt(fullest % 2));
          view.y = 2n * (view.y + BigInt(fullest >> 1));
        }
      }),
      runs(12),
    ));

  it('adds up to the count at K = 10^1000', async () => {
    const seed = noise(50, 50, 7);
    const view = { x: -32, y: -32, width: 64, height: 64, zoom: 3317 };
    expect(total(await countBlocks(seed, '10^1000', view))).toBe(await countAlive(seed, '10^1000'));
  });

  it('takes coordinates in any spelling, and defaults to single cells', async () => {
    const view = { x: '-10^30', y: '0', width: 2, height: 1 };
    expect(await countBlocks('o', '10^30', view)).toEqual([[1n, 0n]]);
  });

  it('counts an empty string as an empty row', async () => {
    const view = { x: 0, y: 0, width: 1, height: 4 };
    expect(await countBlocks(['', 'o', '', 'o', ''], 0, view)).toEqual([[0n], [1n], [0n], [1n]]);
    expect(await countAlive(['x = 3, y = 1', '', 'o', '', '2o!'], 1)).toBe(
      await countAlive('ooo', 1),
    );
  });
});

describe('frames', () => {
  const view = { x: -20n, y: -17n, width: 41, height: 35, zoom: 96 };

  it('shade exactly the blocks that hold a live cell, fuller ones no fainter', () =>
    fc.assert(
      fc.asyncProperty(smallSeeds, rules, longK(100), async (seed, rule, k) => {
        const shades = await call('frame', { scene: await sceneOf(seed, rule, k), view });
        const counts = (await countBlocks(seed, k, view, { rule })).flat();
        expect([...shades].map(Boolean)).toEqual(counts.map(Boolean));
        const order = [...counts.keys()].sort((i, j) => Number(counts[i]! - counts[j]!));
        const rising = order.map((index) => shades[index]!);
        expect(rising).toEqual(rising.toSorted((a, b) => a - b));
      }),
      runs(20),
    ));

  it('stay right when more scenes take turns than the worker keeps', async () => {
    const scenes = await Promise.all(
      Array.from({ length: 10 }, (_, index) => sceneOf(['o'.repeat(index + 1)], XORLIFE, 0n)),
    );
    const row = { x: 0n, y: 0n, width: 12, height: 1, zoom: 0 };
    const turns = fc.sample(upTo(9, 0), runs(200));
    const frames = turns.map((turn) => call('frame', { scene: scenes[turn]!, view: row }));
    const lengths = (await Promise.all(frames)).map((shades) => shades.indexOf(0));
    expect(lengths).toEqual(turns.map((turn) => turn + 1));
  });

  it('lead to a cell that is alive', async () => {
    const [seed, k, near] = [noise(9, 9, 3), 10n ** 100n, { x: -(10n ** 99n), y: 12345n }];
    const cell = await call('findLive', { scene: await sceneOf(seed, XORLIFE, k), near });
    expect(await countBlocks(seed, k, { ...cell!, width: 1, height: 1 })).toEqual([[1n]]);
    expect(await call('findLive', { scene: await sceneOf(['.'], XORLIFE, k), near })).toBeNull();
  });
});

describe('rewind', () => {
  it('finds the seed that a generation grew from', () =>
    fc.assert(
      fc.asyncProperty(seeds, rules, upTo(40, 0), async (seed, rule, k) => {
        fc.pre(liveCells(seed).length > 0);
        const grown = cropped(simulate(seed, rule, k)).rows;
        expect(await rewind(grown, k, { rule })).toEqual(cropped(liveCells(seed)).rows);
      }),
      runs(100),
    ));

  it('finds no ancestor once a cell is changed, or when K is too large', async () => {
    const grown = cropped(simulate(['oo', 'o.'], XORLIFE, 3)).rows;
    expect(await rewind(grown.with(0, 'o..oo...'), 3)).toBeNull();
    expect(await rewind(grown, '10^100')).toBeNull();
  });

  it('takes the empty pattern for its own ancestor', async () => {
    expect(await rewind('../..', 5)).toEqual([]);
  });
});
