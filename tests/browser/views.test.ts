import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { rowsOf } from '../../web/model/cells.ts';
import type { MinesState, XorLifeState } from '../../web/model/state.ts';
import { minesState, xorLifeState } from '../links/states.ts';
import { mineSum, simulate, XORLIFE } from '../support/naive.ts';
import { distFolder } from '../support/paths.ts';
import { boardOf, expectUnderB } from './mines-support.ts';
import { expectWork, goTo, openRecent, switchTo, visitAgain, workIn } from './page-support.ts';
import {
  accessibilityFaults,
  canvasIn,
  events,
  eventually,
  expectCountIn,
  figuresIn,
  paste,
  PHONE,
  useSite,
} from './support/index.ts';
import { kField, press, STILL } from './xorlife-support.ts';

const site = useSite();
const LINK = await encodeLink(xorLifeState());
const SCREENS = [
  ['a small laptop', { viewport: { width: 1366, height: 657 } }],
  ['a dark phone', { ...PHONE, viewport: { width: 390, height: 664 }, colorScheme: 'dark' }],
] as const;

const expectView = (page: Page, name: string) =>
  eventually(() => page.locator('nav [aria-current=page]').allTextContents()).toEqual([name]);
const welcomeIn = (page: Page) => page.getByRole('heading', { name: /^Grow a fractal/ });

describe('the views', () => {
  it.each(SCREENS)('are named in sight on %s, fit it, and pass axe-core', async (_, screen) => {
    const page = await site.open('', { ...screen, ...STILL });
    const check = async (landmark: string) => {
      await page.getByText(landmark).filter({ visible: true }).first().waitFor();
      for (const link of await page.getByRole('navigation').getByRole('link').all()) {
        const { x, y, width, height } = (await link.boundingBox())!;
        expect(x + width <= screen.viewport.width && y + height <= 100).toBe(true);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        screen.viewport.width,
      );
      expect(await accessibilityFaults(page)).toEqual([]);
    };
    await check('Grow a fractal');
    for (const [fragment, landmark] of [
      ['xorlife/play', 'Your seed'],
      ['xorlife/test', 'Download the tests'],
      ['xorlife/learn', 'Next bit'],
      ['mines/play', 'Start with the ringed cell'],
      ['mines/learn', 'Count links'],
    ] as const) {
      await page.goto(`${site.server.url}#${fragment}`);
      await check(landmark);
    }
  });

  it('carry work along, and Back and Forward walk through them', async () => {
    const page = await site.open(`#${LINK}`);
    await goTo(page, 'Learn');
    await expectView(page, 'Learn');
    await press(page, 'Step forward, +1');
    await goTo(page, 'Play');
    await eventually(() => workIn(page)).toMatchObject({ mode: 'find-seed' });
    const game = await workIn(page);
    await goTo(page, 'Test');
    await expectView(page, 'Test');
    expect(page.url()).toMatch(/#xorlife\/test$/);
    await page.reload();
    for (const name of ['Play', 'Learn', 'Explore']) {
      await page.goBack();
      await expectView(page, name);
      await expectWork(page, name === 'Play' ? game : xorLifeState({ k: 4n }));
    }
    await page.goForward();
    await expectView(page, 'Learn');
    expect(await (await openRecent(page)).count()).toBe(0);
  });

  it('open a link, wherever it is pasted, in the view of its mode', async () => {
    const page = await site.open('#xorlife/test');
    await page.getByText('Download the tests').waitFor();
    for (const [state, view] of [
      [minesState({ mode: 'game' }), 'Play'],
      [xorLifeState(), 'Explore'],
      [xorLifeState({ mode: 'predict' }), 'Play'],
      [minesState(), 'Explore'],
    ] as const) {
      await paste(page, await encodeLink(state));
      await expectWork(page, state);
      await expectView(page, view);
    }
  });

  it('hand maps from Explore to Play, and keep both', async () => {
    const page = await site.open(`#${await encodeLink(minesState())}`);
    await press(page, 'Play these maps');
    await expectView(page, 'Play');
    await eventually(() => workIn(page)).toMatchObject({ mode: 'game', a: minesState().a });
    await page.goBack();
    await expectWork(page, minesState());
  });

  it('load their parts from file:// too', async () => {
    const page = await site.open(
      `${pathToFileURL(join(distFolder, 'index.html')).href}#mines/test`,
    );
    await page.getByText('Download the tests').waitFor();
  });

  it('say so when a part can’t be loaded, and keep the work', async () => {
    const page = await site.open(`#${LINK}`);
    await expectCountIn(page, '23');
    await page.context().setOffline(true);
    await goTo(page, 'Test');
    await page.getByText('This part of the page could not be loaded').waitFor();
    await goTo(page, 'Explore');
    await expectWork(page, xorLifeState());
    await page.context().setOffline(false);
    await goTo(page, 'Test');
    await page.reload();
    await page.getByText('Download the tests').waitFor();
  });
});

describe('the welcome', () => {
  const rowsIn = async (page: Page) =>
    rowsOf(((await workIn(page)) as XorLifeState).cells, 'o').split('/');

  it('grows from K = 0 to the copies by itself, with each count', async () => {
    const page = await site.open('');
    await page.getByText('At step 8 there are five whole copies').waitFor();
    const rows = await rowsIn(page);
    const counts = Array.from({ length: 9 }, (_, k) => BigInt(simulate(rows, XORLIFE, k).length));
    const heard = async () =>
      (await events(page, 'oddgrid-result')).map(({ detail }) => detail.count);
    await eventually(heard).toEqual(counts);
    expect(await (await openRecent(page)).count()).toBe(0);
  });

  it('stands still for reduced motion, and carries a touched seed to an enormous K', async () => {
    const page = await site.open('', STILL);
    await expectCountIn(page, '80');
    await canvasIn(page, 'Seed').press('Space');
    const rows = await rowsIn(page);
    await expectCountIn(page, String(simulate(rows, XORLIFE, 8).length));
    expect(await events(page, 'oddgrid-result')).toHaveLength(2);
    await press(page, 'Jump a billion steps');
    await page.getByText('would take 34 years').waitFor();
    await page.reload();
    await press(page, 'Explore this picture');
    await expectView(page, 'Explore');
    expect([await rowsIn(page), await kField(page).inputValue()]).toEqual([rows, '2^30-1']);
    await page.goBack();
    await welcomeIn(page).waitFor();
  });

  it('is skipped by a link, and by a returning reader, who gets the view last used', async () => {
    const page = await site.open(`#${LINK}`);
    await expectView(page, 'Explore');
    await switchTo(page, 'mines');
    await expectView(page, 'Play');
    const later = await visitAgain(page);
    await eventually(() => workIn(later)).toMatchObject({ mode: 'game' });
    expect([await welcomeIn(page).count(), await welcomeIn(later).count()]).toEqual([0, 0]);
  });
});

it('the mines tab opens on an Easy game, whose first move is shown and leads to par', async () => {
  const page = await site.open('');
  await switchTo(page, 'mines');
  await expectUnderB(page, 'Start with the ringed cell.');
  const { a, progress } = (await workIn(page)) as MinesState;
  expect(progress).toMatchObject({ hints: 0, drawn: { difficulty: 'easy' } });
  await page.getByText(`add up to ${mineSum(rowsOf(a, 'X').split('/'))}, as A’s do.`).waitFor();
  // A hint goes to the first flip of the same solution.
  for (let isLast = false; !isLast;) {
    await press(page, 'Hint');
    await expectUnderB(page, 'Hint: flip');
    isLast = (await page.locator('.stage .foot').last().innerText()).includes('That solves it');
    await boardOf(page, 'Map B').press('Space');
  }
  await expectUnderB(page, 'on par');
  await press(page, 'Easy');
  await eventually(() =>
    figuresIn(page)
      .getByText(/^Par is/)
      .count(),
  ).toBe(1);
  await expectUnderB(page, 'Point at a cell');
});
