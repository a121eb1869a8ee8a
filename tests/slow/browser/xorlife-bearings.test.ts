import fc from 'fast-check';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { countBlocks } from '../../../web/library/index.ts';
import {
  eventually,
  PHONE,
  pointIn,
  touch,
  useSite,
  type Finger,
} from '../../browser/support/index.ts';
import {
  addressOf,
  cameraOf,
  paintedRows,
  press,
  rasterOn,
  settled,
  STILL,
  typeK,
  unfold,
  viewerOf,
} from '../../browser/xorlife-support.ts';

const site = useSite();
const GLIDER = '.o./..o/ooo';
const GOOGOL = 10n ** 100n;
const SMALL = { viewport: { width: 760, height: 480 } };

async function explorer(k: bigint, options = {}, rule?: string) {
  const page = await site.open(await addressOf(GLIDER, k, rule), options);
  await settled(page);
  return page;
}

/** Asks the library, so that the viewer's own picture can't vouch for itself. */
async function showsLiveCells(page: Page, k: bigint, rule?: string): Promise<boolean> {
  const { x, y, columns, rows, shift } = await rasterOn(page);
  const view = { x: x + 1n, y: y + 1n, width: columns - 2, height: rows - 2, zoom: shift };
  return (await countBlocks(GLIDER, k, view, { rule })).flat().some(Boolean);
}

/** Seeded places in the picture, at least `margin` pixels inside it. */
async function spotsIn(page: Page, count: number, margin: number): Promise<Finger[]> {
  const { x, y, width, height } = (await viewerOf(page).boundingBox())!;
  const inside = (from: number, length: number) =>
    fc.noBias(
      fc.integer({ min: Math.ceil(from + margin), max: Math.floor(from + length - margin) }),
    );
  return fc.sample(fc.tuple(inside(x, width), inside(y, height)), { seed: 11, numRuns: count });
}

/** Turns the wheel at a spot, with this many notches in each frame. */
const wheelIn = (page: Page, [clientX, clientY]: Finger, notches: number, eachFrame: number) =>
  viewerOf(page).evaluate(
    async (canvas, { event, notches, eachFrame }) => {
      for (let notch = 1; notch <= notches; notch++) {
        canvas.dispatchEvent(new WheelEvent('wheel', event));
        if (notch % eachFrame === 0) await new Promise(requestAnimationFrame);
      }
    },
    { event: { clientX, clientY, deltaY: -100 }, notches, eachFrame },
  );

async function goTo(page: Page, x: string, y: string) {
  await page.getByLabel('x', { exact: true }).fill(x);
  await page.getByLabel('y', { exact: true }).fill(y);
  await press(page, 'Go');
  await eventually(async () => (await cameraOf(page))?.zoom ?? 0).toBeLessThanOrEqual(-4);
  await settled(page);
}

describe('zooming in from a lit view', () => {
  it.each([
    ['in motion', {}, undefined],
    ['without motion, under a sparse rule', STILL, '100/000/011'],
  ])('ends on live cells by wheel, %s', async (_, motion, rule) => {
    const page = await explorer(GOOGOL, { ...SMALL, ...motion }, rule);
    for (const [index, spot] of (await spotsIn(page, 10, 2)).entries()) {
      await wheelIn(page, spot, 320, index % 2 ? 320 : 40);
      // The last steps go one at a time, and none of them may be blank.
      for (let step = 0; step < 3; step++) {
        await wheelIn(page, spot, 4, 1);
        await settled(page);
        expect(await showsLiveCells(page, GOOGOL, rule), `from ${spot.join()}`).toBe(true);
      }
      expect((await cameraOf(page))!.zoom).toBe(-6);
      await viewerOf(page).press('f');
      await settled(page);
    }
  });

  it('ends on live cells by pinch', async () => {
    const k = 10n ** 6n;
    const page = await explorer(k, { ...PHONE, deviceScaleFactor: 1 });
    for (const [x, y] of await spotsIn(page, 5, 65)) {
      const apart = (gap: number) => [-gap, gap].map((by) => [x + by, y] as const);
      do {
        await touch(page, apart(2), apart(64), 3);
        await settled(page);
        expect(await showsLiveCells(page, k), `from ${x}, ${y}`).toBe(true);
      } while ((await cameraOf(page))!.zoom > -6);
      await press(page, 'Fit');
      await settled(page);
    }
  });
});

describe('an empty view', () => {
  it('stays where it is under a zoom, and offers Dive and Fit', async () => {
    const page = await explorer(GOOGOL, STILL);
    await unfold(page, 'Go to');
    await goTo(page, '10^50', '77');
    await press(page, 'Zoom in');
    await settled(page);
    expect((await cameraOf(page))!.x >> 12n).toBe(10n ** 50n);
    await press(page, 'Fit all');
    expect(await cameraOf(page)).toBeNull();
    await goTo(page, '10^50', '77');
    await press(page, 'Dive');
    await eventually(() => showsLiveCells(page, GOOGOL)).toBe(true);
    await page.getByText('No live cells in view').waitFor({ state: 'hidden' });
  });
});

describe('the camera', () => {
  it('fits a generation that has shrunk or left the view, and else stays', async () => {
    const page = await explorer(GOOGOL, STILL);
    for (const away of ['+', 'd']) {
      await viewerOf(page).press(away);
      await settled(page);
      const camera = await cameraOf(page);
      await typeK(page, GOOGOL + 1n);
      expect(await cameraOf(page)).toEqual(camera);
      await typeK(page, 12n);
      expect(await cameraOf(page)).toBeNull();
      await press(page, 'Undo');
      expect(await cameraOf(page)).toEqual(camera);
      await press(page, 'Undo');
    }
  });

  it('keeps its zoom when the window is resized, and notes the new view', async () => {
    const page = await explorer(1000n, STILL);
    await viewerOf(page).press('+');
    await settled(page);
    const { zoom, view } = (await cameraOf(page))!;
    await page.setViewportSize(SMALL.viewport);
    await eventually(async () => (await cameraOf(page))!.view!.width).toBeLessThan(view!.width);
    expect((await cameraOf(page))!.zoom).toBe(zoom);
  });
});

describe('Go to', () => {
  it('marks its cell and brings the picture on screen', async () => {
    const page = await explorer(3n, { ...PHONE, ...STILL });
    await unfold(page, 'Go to');
    await goTo(page, '500', '-9');
    expect((await viewerOf(page).boundingBox())!.y).toBeGreaterThanOrEqual(-1);
    await eventually(() => page.locator('.place').textContent()).toBe('x 500  y −9dead');
    // Cells are 64 device pixels wide, with lines of 2 between them. The mark's sides are thicker.
    const rows = await paintedRows(viewerOf(page));
    expect(rows[rows.length >> 1]!.match(/o{4,}/g)).toHaveLength(2);
  });

  it('follows the middle of a generation that drifts with K', async () => {
    const page = await explorer(10n, STILL, '010/000/000');
    await unfold(page, 'Go to');
    const y = () => page.getByLabel('y', { exact: true }).inputValue();
    await eventually(y).toBe('11');
    await typeK(page, 500n);
    expect(await y()).toBe('501');
  });
});

it.each([320, 420, 660])('keeps its buttons off the picture, %d pixels wide', async (width) => {
  const tag = '<oddgrid-xorlife pattern="o" k="127" rule="fredkin"></oddgrid-xorlife>';
  const page = await site.embed(tag, { viewport: { width, height: 700 } });
  await settled(page);
  const picture = (await viewerOf(page).boundingBox())!;
  const tools = (await page.locator('.stage > .tools').boundingBox())!;
  expect(tools.y).toBeGreaterThanOrEqual(picture.y + picture.height);
  await page.mouse.click(...(await pointIn(page.getByRole('button', { name: 'Zoom in' }))));
  await eventually(() => cameraOf(page)).not.toBeNull();
});
