import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { countBlocks } from '../../web/library/index.ts';
import { rowsOf } from '../../web/model/cells.ts';
import { grid } from '../links/states.ts';
import { cropped, liveCells } from '../support/naive.ts';
import { eventually, figuresIn, PHONE, pointIn, touch, useSite } from './support/index.ts';
import {
  cameraOf,
  expectCount,
  paintedRows,
  press,
  rasterOn,
  settled,
  STILL,
  typeK,
  unfold,
  viewerOf,
} from './xorlife-support.ts';

const site = useSite();
const SEED = 'oo./.oo/.o.';
const GOOGOL = 10n ** 100n;

async function explorer(k: bigint | string, options = {}, rule = 'xorlife') {
  const element = `<oddgrid-xorlife pattern="${SEED}" k="${k}" rule="${rule}"></oddgrid-xorlife>`;
  const page = await site.embed(element, { ...STILL, ...options });
  await settled(page);
  return page;
}

async function keys(page: Page, ...names: string[]) {
  for (const name of names) {
    await viewerOf(page).press(name);
    await settled(page);
  }
}

const caption = (page: Page) => page.getByRole('button', { name: /^Each speck/ });

const readout = (page: Page) => page.locator('.place').textContent();

declare global {
  interface Window {
    hovering: { asked: string[]; longestPrinted: number };
  }
}

/** Runs in the page: notes what the workers are asked, and the longest bigint printed in decimal. */
function watchHovering(): void {
  window.hovering = { asked: [], longestPrinted: 0 };
  const printing = (value: unknown) => {
    const digits = typeof value === 'bigint' ? value.toString(16).length : 0;
    window.hovering.longestPrinted = Math.max(window.hovering.longestPrinted, digits);
  };
  window.String = new Proxy(String, {
    apply(print, _, [value]: unknown[]) {
      printing(value);
      return print(value);
    },
  });
  window.Worker = class extends Worker {
    override postMessage(task: { name?: string; request?: { scene?: object } }, transfer: unknown) {
      const isKept = task.request?.scene && !('seed' in task.request.scene);
      window.hovering.asked.push(`${task.name} of a ${isKept ? 'kept' : 'new'} scene`);
      super.postMessage(task, transfer as Transferable[]);
    }
  };
}

describe('the viewer', () => {
  it.each([1, 1.25, 2])('lights exactly the blocks with live cells at ratio %d', async (ratio) => {
    const rule = '110/001/010';
    const page = await explorer(
      GOOGOL,
      { deviceScaleFactor: ratio, viewport: { width: 700, height: 700 } },
      rule,
    );
    await keys(page, '+', 'ArrowLeft');
    const { x, y, columns, rows, shift, size } = await rasterOn(page);
    expect(size).toBe(1);
    const view = { x, y, width: columns, height: rows, zoom: shift };
    const blocks = await countBlocks(SEED, GOOGOL, view, { rule });
    const expected = blocks.map((row) => row.map((count) => (count ? 'o' : '.')).join(''));
    expect(expected.join('')).toContain('o');
    expect(await paintedRows(viewerOf(page))).toEqual(expected);
  });

  it.each([1, 1.25, 2])('names the cell under the pointer at ratio %d', async (ratio) => {
    const page = await explorer(3n, { deviceScaleFactor: ratio });
    const { x, y, width, height } = (await viewerOf(page).boundingBox())!;
    // The fitted view is centred on the seed's middle cell, and cells are 32 pixels wide.
    const blocks = await countBlocks(SEED, 3, { x: -2, y: 1, width: 2, height: 1 });
    for (const [column, across] of [-82, -78].entries()) {
      await page.mouse.move(x + width / 2 + across, y + height / 2);
      const state = blocks[0]![column] ? 'live' : 'dead';
      await eventually(() => readout(page)).toBe(`x −${2 - column}  y 1${state}`);
    }
  });

  it('reads a block from the scene being drawn, and prints no long number', async () => {
    const page = await explorer('10^20000', { before: watchHovering });
    await page.evaluate(() => (window.hovering = { asked: [], longestPrinted: 0 }));
    for (const across of [0, 7]) {
      await page.mouse.move(...(await pointIn(viewerOf(page), across)));
      await eventually(() => readout(page)).toMatch(/live in this square/);
    }
    const { asked, longestPrinted } = await page.evaluate(() => window.hovering);
    expect(asked).toContain('countBlock of a kept scene');
    expect(asked.join()).not.toContain('new scene');
    expect(longestPrinted).toBeLessThan(500);
  });

  it('dives by keyboard to a cell that is live', async () => {
    const page = await explorer(GOOGOL);
    await viewerOf(page).press('d');
    await eventually(async () => (await cameraOf(page))?.zoom).toBe(-4);
    const { x, y } = (await cameraOf(page))!;
    const cell = { x: x >> 12n, y: y >> 12n, width: 1, height: 1 };
    expect(await countBlocks(SEED, GOOGOL, cell)).toEqual([[1n]]);
    await eventually(() => readout(page)).toMatch(/live$/);
  });

  it('goes to exact coordinates, pans with the mouse, and fits again', async () => {
    const page = await explorer(GOOGOL);
    await unfold(page, 'More');
    await unfold(page, 'Go to');
    await page.getByLabel('x', { exact: true }).fill('-10^100');
    await page.getByLabel('y', { exact: true }).fill('9007199254740993');
    await press(page, 'Go');
    await eventually(async () => (await cameraOf(page))?.zoom).toBe(-4);
    await viewerOf(page).dragTo(viewerOf(page), {
      sourcePosition: { x: 100, y: 100 },
      targetPosition: { x: 148, y: 84 },
    });
    const middle = ['x', 'y'].map((axis) => page.getByLabel(axis, { exact: true }).inputValue());
    expect(await Promise.all(middle)).toEqual([String(-GOOGOL - 3n), '9007199254740994']);
    await press(page, 'Fit');
    expect(await cameraOf(page)).toBeNull();
  });

  it('stands with only a K control, and without its scale bar', async () => {
    const page = await site.embed(
      '<oddgrid-xorlife pattern="oo/o." k="2" controls="k" scale="none"></oddgrid-xorlife>',
    );
    await page.getByRole('button', { name: '+1' }).click();
    await expectCount(page, 23n);
    expect(await page.getByRole('button').allTextContents()).toEqual(['÷2', '−1', '', '+1', '×2']);
    expect(await page.locator('.scale').isVisible()).toBe(false);
    await figuresIn(page).evaluate((figure) => {
      figure.setAttribute('readonly', '');
      figure.removeAttribute('scale');
    });
    await page.locator('.scale').waitFor();
    expect(await page.getByRole('button').count()).toBe(0);
  });

  it('zooms with a pinch, and comes to rest on whole pixels', async () => {
    const page = await explorer(3n, PHONE);
    const { x, y } = (await viewerOf(page).boundingBox())!;
    const apart = (gap: number) => [-gap, gap].map((by) => [x + 150 + by, y + 200] as const);
    await touch(page, apart(100), apart(25));
    await eventually(async () => (await cameraOf(page))?.zoom).toBeCloseTo(-3, 1);
  });
});

describe('a picture of a few specks', () => {
  it('says what they are, and one key press zooms to one', async () => {
    const page = await explorer('2^200');
    await eventually(() => caption(page).innerText()).toContain('a whole copy of the seed');
    await caption(page).press('Enter');
    await eventually(() => caption(page).count()).toBe(0);
    await settled(page);
    const { x, y, columns: width, rows: height, size } = await rasterOn(page);
    const question = { pattern: grid(SEED), k: 2n ** 200n, window: { x, y, width, height } };
    const inView = rowsOf((await call('window', question)).cells, 'o').split('/');
    expect([cropped(liveCells(inView)).rows.join('/'), size]).toEqual([SEED, 16]);
    // The focus has passed to the picture.
    await page.keyboard.press('f');
    await caption(page).waitFor();
  });

  it('has a caption that follows K', async () => {
    const page = await explorer('2^200');
    await caption(page).waitFor();
    await typeK(page, 2n ** 40n + 3n);
    await eventually(() => caption(page).innerText()).toContain('picture at K = 3.');
    await typeK(page, 2n ** 40n - 1n);
    await eventually(() => caption(page).count()).toBe(0);
  });
});
