import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { grid, minesState, xorLifeState } from '../links/states.ts';
import { distFolder } from '../support/paths.ts';
import { expectWork, goTo } from './page-support.ts';
import {
  accessibilityFaults,
  DESKTOP,
  dropFile,
  events,
  eventually,
  expectCountIn,
  expectResults,
  figuresIn,
  isDark,
  latest,
  paste,
  PHONE,
  stateIn,
  useSite,
} from './support/index.ts';

const site = useSite();
const LINK = await encodeLink(xorLifeState());
const MINES_INPUT = '2 4\nX..X\nX.X.\nX.X.\n.X..\n';

const shownTab = (page: Page) => page.getByRole('tab', { selected: true }).textContent();
const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

describe('the page', () => {
  it.each([
    ['under a sub-path', () => site.server.url],
    ['from file://', () => pathToFileURL(join(distFolder, 'index.html')).href],
  ])('solves both puzzles %s, and asks nothing of any other place', async (_, address) => {
    const page = await site.open('about:blank');
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`${address()}#${LINK}`);
    await expectCountIn(page, '23');
    await paste(page, MINES_INPUT);
    await expectResults(page);
    await eventually(() => page.url()).toBe(`${address()}#${await encodeLink(minesState())}`);
    await goTo(page, 'Learn');
    await page.getByRole('link', { name: 'Read the full editorial' }).click();
    await eventually(() => latest(page)).toBeDefined();
    const home = new URL('.', address()).href;
    expect(requests.filter((url) => !url.startsWith(home) && !url.startsWith('blob:'))).toEqual([]);
  });

  it('keeps each puzzle’s work when the tabs are switched, by keyboard too', async () => {
    const page = await site.open(`#${LINK}`);
    await page.getByRole('button', { name: 'Step forward' }).click();
    await page.getByRole('tab', { name: 'XorLife' }).press('ArrowRight');
    await eventually(() => shownTab(page)).toBe('Mine-Sweeper II');
    await paste(page, MINES_INPUT);
    await expectResults(page, [{ sumA: 10, sumB: 9 }]);
    for (const state of [xorLifeState({ k: 4n }), minesState()]) {
      await page.keyboard.press('ArrowLeft');
      await expectWork(page, state);
    }
  });

  it('takes a paste, a drop and the undo keys with nothing focused', async () => {
    const page = await site.open(`#${LINK}`);
    await expectCountIn(page, '23');
    await paste(page, '{"o"}\n1234567');
    await expectCountIn(page, '11,018,125');
    await dropFile(page.getByRole('banner'), 'empty.txt', '{"..",".."}\n23');
    await expectCountIn(page, '0');
    expect(await page.evaluate(() => document.activeElement?.localName)).toBe('body');
    await page.keyboard.press('Control+Z');
    await page.keyboard.press('Control+Z');
    await expectCountIn(page, '23');
    await page.keyboard.press('Control+Shift+Z');
    await expectCountIn(page, '11,018,125');
  });

  it.each(['oo\no.', 'x = 2, y = 2\n2o$o!', '{"oo","o."}\n3'])(
    'sends the pattern %j from the mines tab to XorLife',
    async (text) => {
      const page = await site.open('#mines');
      await eventually(() => latest(page)).toBeDefined();
      await paste(page, text);
      await eventually(() => shownTab(page)).toBe('XorLife');
      await eventually(() => stateIn(figuresIn(page))).toMatchObject({ cells: grid('oo/o.') });
      expect(await events(page, 'oddgrid-error')).toEqual([]);
    },
  );

  it.each(['2 4\nX..X\nX.X.\nX.X.', '2 4\nX..X\nX.X.\nX.?.\n.X..'])(
    'keeps the faulty mine input %j on the mines tab, with its message',
    async (text) => {
      const page = await site.open('#mines');
      await eventually(() => latest(page)).toBeDefined();
      await paste(page, text);
      await eventually(() => latest(page, 'oddgrid-error')).toMatchObject({ code: 'bad-map' });
      expect(await shownTab(page)).toBe('Mine-Sweeper II');
    },
  );

  it.each(['1011/0100', '....', 'X..X\nX.X\nX.X.'])(
    'keeps %j with the maps that are loaded',
    async (text) => {
      const page = await site.open(`#${LINK}`);
      await expectCountIn(page, '23');
      await paste(page, MINES_INPUT);
      await eventually(() => stateIn(figuresIn(page))).toEqual(minesState());
      await paste(page, text);
      await eventually(() => stateIn(figuresIn(page))).not.toEqual(minesState());
      expect(await shownTab(page)).toBe('Mine-Sweeper II');
      await page.getByRole('tab', { name: 'XorLife' }).click();
      await expectWork(page, xorLifeState());
    },
  );

  it('sends an input with its output from XorLife to the mines tab', async () => {
    const page = await site.open(`#${LINK}`);
    await expectCountIn(page, '23');
    await paste(page, `${MINES_INPUT}X.XX\n.X..\n`);
    await eventually(() => stateIn(figuresIn(page))).toEqual(
      minesState({ output: grid('X.XX/.X..') }),
    );
  });

  it.each([375, 320])('has all of its header in sight at %i pixels', async (width) => {
    const page = await site.open('', { ...PHONE, viewport: { width, height: 640 } });
    await eventually(() => latest(page)).toBeDefined();
    const parts = await page.locator('header :is(h1 span, button, a, select)').all();
    const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox())!));
    expect(boxes.length).toBeGreaterThan(6);
    for (const [index, { x, y, width: across, height }] of boxes.entries()) {
      expect(x >= 0 && x + across <= width).toBe(true);
      const overlapped = boxes
        .slice(index + 1)
        .filter((other) => other.x < x + across - 1 && other.x + other.width > x + 1)
        .filter((other) => other.y < y + height - 1 && other.y + other.height > y + 1);
      expect(overlapped).toEqual([]);
    }
    expect(await overflow(page)).toBe(0);
  });

  it('describes itself to link previews, with a picture that is served', async () => {
    const page = await site.open();
    const tag = (name: string) =>
      page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute('content');
    expect(await tag('description')).toContain('XorLife');
    expect(await tag('og:description')).toBe(await tag('description'));
    expect(await tag('og:title')).toContain('Oddgrid');
    const picture = await fetch(new URL((await tag('og:image'))!, page.url()));
    expect(Buffer.from(await picture.arrayBuffer()).toString('latin1', 1, 4)).toBe('PNG');
  });

  it('follows the system from light to dark and back', async () => {
    const page = await site.open(`#${LINK}`);
    await expectCountIn(page, '23');
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await eventually(() => isDark(figuresIn(page))).toBe(colorScheme === 'dark');
    }
    // The tab that is out of sight follows too.
    await page.getByRole('tab', { name: 'Mine-Sweeper II' }).click();
    await page.emulateMedia({ colorScheme: 'dark' });
    await eventually(() => isDark(figuresIn(page))).toBe(true);
    await page.getByRole('tab', { name: 'XorLife' }).click();
    await eventually(() => isDark(figuresIn(page))).toBe(true);
  });
});

describe.each([
  ['a light desktop', { ...DESKTOP, colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
] as const)('on %s', (_, screen) => {
  it('the page and its dialogs fit, and axe-core finds nothing serious', async () => {
    const page = await site.open(`#${LINK}`, screen);
    await expectCountIn(page, '23');
    expect(await overflow(page)).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);
    for (const name of ['Share', 'Embed']) {
      await page.getByRole('button', { name }).press('Enter');
      const dialog = page.getByRole('dialog', { name });
      await eventually(() => dialog.locator('textarea[readonly]').inputValue()).toContain(LINK);
      expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
      expect(await accessibilityFaults(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await eventually(() => page.locator(':focus').textContent()).toBe(name);
    }
  });
});
