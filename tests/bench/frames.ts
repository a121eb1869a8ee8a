import assert from 'node:assert/strict';
import { call } from '../../web/engine/client.ts';
import type { Scene, View } from '../../web/engine/operations.ts';
import type { Point } from '../../web/model/plane.ts';
import { randomSeed } from './inputs.ts';
import { median, medianTime, timed, warmUp } from './measure.ts';
import { duration, ratio, square, type Table } from './table.ts';

const [WIDTH, HEIGHT] = [1920, 1080];
const FRAMES = 41;
const [SMALL_K, HUGE_K] = [1000n, 10n ** 1000n];
// At the last zoom, all of generation 10^1000 just fits the frame.
const ZOOMS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 100, 1000, 3000, 3313];

const palette = Uint32Array.from({ length: 256 }, (_, shade) => shade * 0x01010101);
const pixels = new Uint32Array(WIDTH * HEIGHT);

/** What the viewer does with a frame, and on its own the yardstick: one look-up for each pixel. */
function colour(shades: Uint8Array): void {
  for (let index = 0; index < pixels.length; index++) pixels[index] = palette[shades[index]!]!;
}

let nextId = 1;

/** A scene, and a live cell of it to look at. */
async function open(seed: string, k: bigint): Promise<{ scene: Scene; centre: Point }> {
  const { cells } = await call('readPattern', { text: seed });
  const scene: Scene = { id: nextId++, seed: cells, rule: '010/111/010', k };
  const centre = await call('findLive', { scene, near: { x: k / 3n, y: -k / 5n } });
  assert(centre, 'A random seed never dies out');
  return { scene, centre };
}

async function assertLitWhereLive(scene: Scene, view: View, shades: Uint8Array): Promise<void> {
  const row = HEIGHT / 2;
  const strip = { ...view, y: view.y + BigInt(row), height: 1 };
  const { values, blocks } = await call('countBlocks', {
    pattern: scene.seed,
    k: scene.k,
    view: strip,
  });
  const lit = [...shades.subarray(row * WIDTH, (row + 1) * WIDTH)].map(Boolean);
  assert.deepEqual(
    lit,
    Array.from(blocks, (index) => values[index] !== 0n),
  );
  assert(lit.includes(true), 'The frame should show the live cell');
}

async function pan({ scene, centre }: Awaited<ReturnType<typeof open>>, zoom: number) {
  const frames = [];
  const fills = [];
  for (let step = 0; step < FRAMES; step++) {
    // A brisk drag that ends with the live cell in the middle.
    const left = FRAMES - 1 - step;
    const x = (centre.x >> BigInt(zoom)) - BigInt(WIDTH / 2 + 13 * left);
    const y = (centre.y >> BigInt(zoom)) - BigInt(HEIGHT / 2 + 7 * left);
    const view = { x, y, width: WIDTH, height: HEIGHT, zoom };
    const frame = await timed(async () => {
      const shades = await call('frame', { scene, view });
      colour(shades);
      return shades;
    });
    frames.push(frame.ms);
    fills.push(await timed(() => colour(frame.value)));
    if (left === 0) await assertLitWhereLive(scene, view, frame.value);
  }
  return { first: frames[0]!, frame: median(frames), fill: medianTime(fills) };
}

async function tableFor(side: number): Promise<Table> {
  const seed = randomSeed(side);
  const [small, huge] = [await open(seed, SMALL_K), await open(seed, HUGE_K)];
  await warmUp(() => pan(huge, 7));
  const pans = [];
  for (const zoom of ZOOMS)
    pans.push({ zoom, near: await pan(small, zoom), far: await pan(huge, zoom) });
  // The fill's speed varies with how it was last compiled. Its best is the strictest yardstick.
  const fill = Math.min(...pans.map(({ far }) => far.fill));
  const rows = pans.map(({ zoom, near, far }) => [
    String(zoom),
    ...[near.frame, far.frame].map(duration),
    ...[far.frame / near.frame, far.frame / fill].map(ratio),
    duration(far.first),
  ]);
  return {
    title: `Panning a ${WIDTH}×${HEIGHT} frame, ${square(side)} seed; a bare fill takes ${duration(fill)}`,
    columns: [
      'Zoom',
      'K = 1000',
      'K = 10^1000',
      'Against K = 1000',
      'Against the fill',
      'First at this zoom',
    ],
    rows,
  };
}

export default async function (): Promise<Table[]> {
  return [await tableFor(50), await tableFor(1000)];
}
