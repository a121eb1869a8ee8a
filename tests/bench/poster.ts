import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { call } from '../../web/engine/client.ts';
import { fitted, rasterOf } from '../../web/figures/camera.ts';
import { pngFile } from '../../web/figures/index.ts';
import { newScene } from '../../web/figures/xorlife/frame.ts';
import { translator } from '../../web/messages/index.ts';
import type { XorLifeState } from '../../web/model/state.ts';
import { reachOf, xorLifeState } from '../../web/model/xorlife.ts';
import { randomSeed } from './inputs.ts';
import { median, timed, warmUp } from './measure.ts';
import { duration, ratio, square, type Table } from './table.ts';

const SCREEN = { width: 1920, height: 1080, ratio: 1 };
const POSTER = 4096;
const ROUNDS = 7;

const palette = Uint32Array.from({ length: 256 }, (_, shade) => shade * 0x010101 + 0xff000000);
const pixels = new Uint32Array(SCREEN.width * SCREEN.height);

/** A first frame of the whole generation, coloured as the viewer does, and packed as it stands. */
async function screenFrame(state: XorLifeState, packed: 'shades' | 'pixels'): Promise<void> {
  const { x, y, columns, rows, shift } = rasterOf(fitted(reachOf(state), SCREEN, 0, 6), SCREEN);
  const view = { x, y, width: columns, height: rows, zoom: shift };
  const shades = await call('frame', { scene: newScene(state), view });
  assert.equal(shades.length, pixels.length);
  for (let index = 0; index < pixels.length; index++) pixels[index] = palette[shades[index]!]!;
  deflateSync({ shades, pixels }[packed]);
}

async function poster(state: XorLifeState): Promise<void> {
  const png = Buffer.from(await pngFile(state, { t: translator(), ask: call, size: POSTER }));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [POSTER, POSTER]);
}

async function row(side: number, name: string, k: bigint): Promise<string[]> {
  const { cells } = await call('readPattern', { text: side > 1 ? randomSeed(side) : 'o' });
  const state = xorLifeState(cells, k);
  const works = [
    () => poster(state),
    () => screenFrame(state, 'pixels'),
    () => screenFrame(state, 'shades'),
  ];
  const times = works.map((): number[] => []);
  for (const work of works) await warmUp(work);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) times[index]!.push((await timed(work)).ms);
  }
  const [ours, ...frames] = times.map(median) as [number, ...number[]];
  const against = (frame: number) => ratio(ours / POSTER ** 2 / (frame / pixels.length));
  return [
    square(side),
    name,
    duration(ours),
    ...frames.flatMap((ms) => [duration(ms), against(ms)]),
  ];
}

export default async function (): Promise<Table[]> {
  return [
    {
      title: `A ${square(POSTER)} PNG, against a ${SCREEN.width}×${SCREEN.height} frame and its compression`,
      columns: [
        'Seed',
        'K',
        'Poster',
        'Frame, packed as RGBA',
        'For each pixel',
        'Frame, packed as shades',
        'For each pixel',
      ],
      rows: [
        await row(1, '10^100', 10n ** 100n),
        await row(50, '10^100', 10n ** 100n),
        await row(50, '2^332 − 1', 2n ** 332n - 1n),
      ],
    },
  ];
}
