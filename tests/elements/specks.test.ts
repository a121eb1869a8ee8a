import fc from 'fast-check';
import { expect, test } from 'vitest';
import { speckInWords } from '../../web/elements/xorlife/viewer/speck-caption.ts';
import { copyAround, motifOf, specksOf } from '../../web/elements/xorlife/viewer/specks.ts';
import { call } from '../../web/engine/client.ts';
import { fitted, rasterOf } from '../../web/figures/camera.ts';
import { frameOf, newScene } from '../../web/figures/xorlife/frame.ts';
import { liveReach } from '../../web/figures/xorlife/live-reach.ts';
import { learn, translator } from '../../web/messages/index.ts';
import { ELEMENTS } from '../../web/messages/sections/elements.ts';
import { rowsOf } from '../../web/model/cells.ts';
import type { Rule } from '../../web/model/rule.ts';
import { reachOf } from '../../web/model/xorlife.ts';
import { grid } from '../links/states.ts';
import { grids, rules, runs, upTo } from '../support/arbitrary.ts';
import { cropped, liveCells, simulate, XORLIFE } from '../support/naive.ts';

learn(ELEMENTS);
const t = translator();

/** What the caption would know of the fitted picture, on a phone. */
async function lookAt(seed: string, k: bigint, rule: string = XORLIFE, ratio = 1) {
  const generation = { cells: grid(seed), rule: rule as Rule, k };
  const screen = { width: 390 * ratio, height: 390 * ratio, ratio };
  const raster = rasterOf(fitted(reachOf(generation), screen, -5, 8), screen);
  const scene = newScene(generation);
  const specks = specksOf(await frameOf(call, scene, raster), raster);
  return { scene, specks, motif: specks && motifOf(specks, k, await liveReach(call, generation)) };
}

test.each([
  ['o', 2n ** 20n, 'Each speck is one live cell.'],
  ['.../.o./...', 2n ** 20n, 'Each speck is one live cell.'],
  ['oo/o.', 2n ** 300n, 'Each speck is a whole copy of the seed.'],
  ['oo/o.', 2n ** 20n + 2n ** 18n + 3n, 'Each speck is a copy of the whole picture at K = 3.'],
  ['o', 2n ** 99n + 10n ** 9n, 'Each speck is the same vast pattern, over 10^9 cells across.'],
  ['oo/o.', 8n, undefined],
  ['oo/o.', 2n ** 20n - 1n, undefined],
  ['..', 2n ** 20n, undefined],
])('%s at K = %s has the caption %s', async (seed, k, words) => {
  const { specks, motif } = await lookAt(seed, k);
  expect(specks && t(speckInWords(motif))).toBe(words);
});

test('a speck that is called a copy is one, with nothing else beside it', async () => {
  const seeds = grids(upTo(5), upTo(5)).filter((seed) => liveCells(seed).length > 0);
  const ks = fc
    .tuple(upTo(21), upTo(70, 7), upTo(12, 0))
    .map(([high, shift, low]) => (BigInt(high) << BigInt(shift)) + BigInt(low));
  let checked = 0;
  const property = fc.asyncProperty(seeds, rules, ks, upTo(2), async (seed, rule, k, ratio) => {
    const { scene, specks, motif } = await lookAt(seed.join('/'), k, rule, ratio);
    if (!specks || !motif || motif.steps > 40n) return;
    const copy = copyAround((await call('findLive', { scene, near: specks.middle }))!, motif);
    const [width, height] = [Number(copy.width) + 2, Number(copy.height) + 2];
    const window = { x: copy.x - 1n, y: copy.y - 1n, width, height };
    const { cells } = await call('window', { pattern: scene.seed, rule: scene.rule, k, window });
    const { rows } = cropped(simulate(seed, rule, Number(motif.steps)));
    expect(cropped(liveCells(rowsOf(cells, 'o').split('/')))).toEqual({ rows, x: 1, y: 1 });
    checked++;
  });
  await fc.assert(property, runs(200));
  expect(checked).toBeGreaterThan(100);
});
