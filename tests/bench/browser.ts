import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { root } from '../../scripts/lib/paths.js';
import { countAlive as countInNode } from '../../web/library/index.ts';
import type * as Library from '../../web/library/index.ts';
import { hostPage, launch, newPage } from '../browser/support/browser.ts';
import { serve } from '../browser/support/server.ts';
import { randomSeed, randomText, several } from './inputs.ts';
import { median, medianTime, timeEach, warmUp } from './measure.ts';
import { nativePeer } from './peers.ts';
import { duration, ratio, square, type Table } from './table.ts';

const SCREEN = { viewport: { width: 1920, height: 1080 } };
const STEPS = 180;

async function counting(browser: Browser): Promise<Table> {
  const server = await serve(join(root, 'lib/browser'));
  const page = await newPage(browser, []);
  // Isolation gives the page a finer clock. The library does not use it.
  const headers = {
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  };
  const script = '<script type="module">window.oddgrid = await import("./index.js")</script>';
  await page.goto(server.add(script, headers));
  await page.waitForFunction('window.oddgrid');
  const peer = nativePeer('halving');
  const rows = [];
  for (const [name, k] of Object.entries({ '987654321': 987654321, '2^30-1': 2 ** 30 - 1 })) {
    const seeds = several(31, () => randomSeed(1000));
    const runs = await page.evaluate(
      async ({ seeds, k }) => {
        // As the text of a file would be, and not as the debugging protocol delivers it.
        const [spare, ...fresh] = await Promise.all(seeds.map((seed) => new Blob([seed]).text()));
        const { countAlive } = Reflect.get(window, 'oddgrid') as typeof Library;
        for (let round = 0; round < 500; round++) await countAlive(spare!, k);
        const [encoder, bytes] = [new TextEncoder(), new Uint8Array(spare!.length)];
        const runs = [];
        for (const seed of fresh) {
          const start = performance.now();
          const count = await countAlive(seed, k);
          const counted = performance.now();
          encoder.encodeInto(seed, bytes);
          runs.push({ count, ms: counted - start, encoding: performance.now() - counted });
        }
        return runs;
      },
      { seeds: [randomSeed(1000), ...seeds], k },
    );
    const peerRuns = seeds.slice(0, 5).map((seed) => peer(`${k}\n${seed}`));
    peerRuns.forEach(({ value }, index) => assert.equal(runs[index]!.count, BigInt(value)));
    const [ours, theirs] = [runs, peerRuns].map((each) => median(each.map(({ ms }) => ms)));
    await warmUp(() => countInNode(seeds[0]!, k));
    const inNode = medianTime(await timeEach(seeds, (seed) => countInNode(seed, k)));
    const encoding = median(runs.map((each) => each.encoding));
    const others = [theirs!, inNode, encoding].map((ms) => `${duration(ms)}, ${ratio(ms / ours!)}`);
    rows.push([name, duration(ours!), ...others]);
  }
  await page.context().close();
  server.close();
  const columns = ['K', 'Chromium', 'Native recursion', 'Node', 'Chromium’s `encodeInto` alone'];
  return { title: `Counting ${square(1000)} in Chromium, through the worker`, columns, rows };
}

/** Presses keys on the focused canvas, one for each animation frame, and gives the frame rate. */
async function framesPerSecond(page: Page, keys: string[]): Promise<string> {
  const rate = await page.evaluate(
    async ({ keys, steps }) => {
      const canvas = document.activeElement!.shadowRoot!.activeElement!;
      const start = performance.now();
      for (let step = 0; step < steps; step++) {
        const key = keys[step % keys.length];
        canvas.dispatchEvent(new KeyboardEvent('keydown', { key }));
        await new Promise(requestAnimationFrame);
      }
      return (1000 * steps) / (performance.now() - start);
    },
    { keys, steps: STEPS },
  );
  return rate.toFixed(0);
}

const CIRCLE = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'].flatMap((key) =>
  several(5, () => key),
);

async function frameRates(browser: Browser): Promise<Table> {
  const server = await serve();
  const open = async (tag: string, attributes: string, canvas: RegExp) => {
    const page = await newPage(browser, [], { ...SCREEN, reducedMotion: 'reduce' });
    const style = 'style="--oddgrid-height: 980px"';
    await page.goto(server.add(hostPage(`<${tag} ${style} ${attributes}></${tag}>`)));
    await page.getByRole('application', { name: canvas }).focus();
    return page;
  };
  const rateAfter = async (page: Page, presses: string[], keys: string[]) => {
    for (const key of presses) await page.keyboard.press(key);
    await page.waitForTimeout(1000);
    return framesPerSecond(page, keys);
  };

  const rows = [];
  for (const side of [50, 1000]) {
    const attributes = `controls="none" k="2^3322-1" pattern="${randomSeed(side)}"`;
    const page = await open('oddgrid-xorlife', attributes, /^Generation/);
    const [far, near] = [
      await rateAfter(page, ['+', '+'], CIRCLE),
      await rateAfter(page, ['d'], CIRCLE),
    ];
    rows.push([`Panning K = 2^3322-1, ${square(side)} seed`, far, near]);
    await page.context().close();
  }
  const map = () => randomText(1000, 1000, 0.2, 'X');
  const page = await open('oddgrid-mines', `a="${map()}" b="${map()}"`, /^Map B/);
  const edits = [' ', 'ArrowRight'];
  const far = await rateAfter(page, [], edits);
  const near = await rateAfter(
    page,
    several(5, () => '+'),
    edits,
  );
  rows.push([`Editing ${square(1000)} mine maps`, far, near]);
  await page.context().close();
  server.close();
  return {
    title: 'Frames a second in Chromium',
    columns: ['Work', 'Far out', 'Single cells'],
    rows,
  };
}

export default async function (): Promise<Table[]> {
  const browser = await launch();
  try {
    return [await counting(browser), await frameRates(browser)];
  } finally {
    await browser.close();
  }
}
