import fc from 'fast-check';
import { expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import type { Raster } from '../../web/figures/camera.ts';
import { frameOf, newScene } from '../../web/figures/xorlife/frame.ts';
import type { Rule } from '../../web/model/rule.ts';
import { rules, runs, smallSeeds, upTo } from '../support/arbitrary.ts';

const corner = upTo(10, -50).map(BigInt);
const rasters = fc.record({
  x: corner,
  y: corner,
  columns: upTo(80),
  rows: upTo(80),
  shift: upTo(3, 0),
});

it('a frame leaves out only blank margins, wherever the view is', () =>
  fc.assert(
    fc.asyncProperty(smallSeeds, rules, upTo(40, 0), rasters, async (seed, rule, k, raster) => {
      const { cells } = await call('readPattern', { text: seed.join('\n') });
      const scene = newScene({ cells, rule: rule as Rule, k: BigInt(k) });
      const { x, y, columns: width, rows: height, shift: zoom } = raster;
      const whole = await call('frame', { scene, view: { x, y, width, height, zoom } });
      const { shades, columns, rows, margin } = await frameOf(call, scene, raster as Raster);
      const placed = new Uint8Array(whole.length);
      for (let row = 0; row < rows; row++) {
        const start = (margin[1] + row) * width + margin[0];
        placed.set(shades.subarray(row * columns, (row + 1) * columns), start);
      }
      expect(placed).toEqual(whole);
      expect(columns).toBeLessThanOrEqual(((cells.width + 2 * k) >> zoom) + 2);
    }),
    runs(200),
  ));
