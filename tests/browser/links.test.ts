import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import type { PuzzleState } from '../../web/model/state.ts';
import { SAMPLES } from '../links/samples.ts';
import { grid, minesState, noise, xorLifeState } from '../links/states.ts';
import {
  canvasIn,
  copied,
  dropFile,
  events,
  eventually,
  expectCountIn,
  figuresIn,
  latest,
  paste,
  PHONE,
  stateIn,
  useSite,
} from './support/index.ts';
import { cameraOf, press, STILL, viewerOf } from './xorlife-support.ts';

const site = useSite();
const LINK = await encodeLink(xorLifeState());

const expectShown = (page: Page, state: PuzzleState) =>
  eventually(() => stateIn(figuresIn(page))).toEqual(state);
const expectAddress = (page: Page, state: PuzzleState) =>
  eventually(() => decodeLink(page.url()).catch(() => null)).toEqual(state);

/** The page after one edit, which makes K 4. */
async function edited(): Promise<Page> {
  const page = await site.open(`#${LINK}`);
  await press(page, 'Step forward, +1');
  await expectAddress(page, EDITED);
  return page;
}
const EDITED = xorLifeState({ k: 4n });

describe('the address', () => {
  it('stays clean until there is work to keep', async () => {
    const page = await site.open('');
    await eventually(() => latest(page)).toBeDefined();
    await page.waitForFunction(() => history.state !== null);
    expect(page.url()).toBe(site.server.url);
  });

  it('keeps up with edits and the camera in one history entry, and survives a reload', async () => {
    const page = await site.open(`#${LINK}`, { reducedMotion: 'reduce' });
    const entries = await page.evaluate(() => history.length);
    await page.getByLabel('Generation K', { exact: true }).fill('9007199254740992');
    await expectAddress(page, xorLifeState({ k: 2n ** 53n }));
    await press(page, 'Step forward, +1');
    await press(page, 'Zoom in');
    const state = await stateIn(figuresIn(page));
    expect(state).toMatchObject({ k: 9007199254740993n, camera: expect.any(Object) as object });
    await expectAddress(page, state);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await page.reload();
    await expectShown(page, state);
    await expectShown(await site.open(page.url()), state);
  });

  it('opens a link put into an open tab, and Back and Forward move between the two', async () => {
    const page = await edited();
    const other = xorLifeState({ cells: grid('o'), k: 1234567n });
    await page.goto(`${site.server.url}#${await encodeLink(other)}`);
    await expectCountIn(page, '11,018,125');
    await page.goBack();
    await expectShown(page, EDITED);
    await page.goForward();
    await expectShown(page, other);
  });

  it('keeps the other tab and the attempt at a puzzle over a reload', async () => {
    const page = await edited();
    const game = minesState({ mode: 'game' });
    await page.goto(`${site.server.url}#${await encodeLink(game)}`);
    await canvasIn(page, 'Map B').press('Space');
    const flipped = { sumA: 10, sumB: 8 };
    await eventually(() => latest(page)).toEqual(flipped);
    await page.reload();
    await eventually(() => latest(page)).toEqual(flipped);
    await expectAddress(page, game);
    await page.getByRole('tab', { name: 'XorLife' }).click();
    await expectShown(page, EDITED);
    await expectAddress(page, EDITED);
  });

  it.each([
    ['damaged', LINK.slice(0, -1)],
    ['newer version', LINK.replace('og1', 'og2')],
  ])('says "%s", and keeps the drawing even over a reload', async (words, link) => {
    const page = await edited();
    await page.goto(`${site.server.url}#${link}`);
    await page.getByText(words).waitFor();
    await expectAddress(page, EDITED);
    await page.reload();
    await expectShown(page, EDITED);

    const fresh = await site.open(`#${link}`);
    await fresh.getByText(words).waitFor();
    await press(fresh, 'Step forward, +1');
    await eventually(() => fresh.url()).not.toContain(link);
  });
});

describe('a pasted link', () => {
  it('can be undone, by its notice, by Ctrl+Z and by Back', async () => {
    const page = await edited();
    const other = xorLifeState({ cells: grid('o.o'), title: 'Another' });
    for (const undo of [
      () => page.locator('.notice').getByRole('button', { name: 'Undo' }).click(),
      () => page.keyboard.press('Control+Z'),
      () => page.goBack(),
    ]) {
      await paste(page, `https://elsewhere.example/#${await encodeLink(other)}`);
      await expectAddress(page, other);
      expect(await page.title()).toBe('Another · Oddgrid');
      await undo();
      await expectShown(page, EDITED);
      await expectAddress(page, EDITED);
    }
  });

  it('is found in a message, and in an address that a chat program added to', async () => {
    const page = await site.open(`#${LINK}&fbclid=IwAR2`);
    await expectAddress(page, xorLifeState());
    await paste(page, `Hi!\n看这个 ${site.server.url}#${await encodeLink(minesState())}。\nBye`);
    await expectShown(page, minesState());
  });

  it('that is damaged leaves the drawing', async () => {
    const page = await edited();
    await paste(page, `${site.server.url}#${LINK.slice(0, -4)}`);
    await page.getByText('This link is damaged').waitFor();
    await expectShown(page, EDITED);
  });
});

describe('a saved file', () => {
  it('of every earlier release opens by drop, and shows without an error', async () => {
    const page = await site.open();
    for (const [name, state] of Object.entries(SAMPLES)) {
      const file = readFileSync(join(import.meta.dirname, `../fixtures/links/${name}.oddgrid`));
      await dropFile(page.getByRole('banner'), `${name}.oddgrid`, file.toString());
      await expectAddress(page, state);
    }
    expect(await events(page, 'oddgrid-error')).toEqual([]);
  });

  it('is offered when the link is too long to post, and opens as the same state', async () => {
    const state = minesState({ a: noise(90, 90, 'a'), b: noise(90, 90, 'b') });
    const page = await site.open(`#${await encodeLink(state)}`);
    await press(page, 'Share');
    await page.getByText('too long to post').waitFor();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Save as a file'),
    ]);
    expect(download.suggestedFilename()).toBe('mines.oddgrid');
    const reader = await site.open();
    await dropFile(figuresIn(reader), 'sent.oddgrid', readFileSync(await download.path(), 'utf8'));
    await expectShown(reader, state);
  });

  it('too large for any address still survives a reload', async () => {
    const link = await encodeLink(xorLifeState({ cells: noise(2500, 2500), k: 0n }));
    const page = await site.open();
    await dropFile(figuresIn(page), 'large.oddgrid', link);
    await page.getByText('too large for the address').waitFor();
    expect(page.url()).toBe(`${site.server.url}#xorlife`);
    await page.reload();
    await page.getByText('2500×2500').waitFor();
    await press(page, 'Share');
    await page.getByText('too long to post').waitFor();
    expect(await page.getByRole('button', { name: 'Copy link' }).count()).toBe(0);
  });
});

describe('Share', () => {
  it('carries the area in view from a wide window to a phone', async () => {
    const wide = await site.open(`#${await encodeLink(xorLifeState({ k: 1000n }))}`, STILL);
    await press(wide, 'Zoom in');
    await press(wide, 'Share');
    const link = await copied(wide, 'Copy link');
    const { camera } = await decodeLink(link);
    const { width } = (await viewerOf(wide).boundingBox())!;
    expect(camera!.view!.width).toBe(Math.round(width));

    /** In cells, found from the camera that one more step of zoom stores. */
    async function widthShown(address: string): Promise<number> {
      const phone = await site.open(address, { ...PHONE, ...STILL });
      await press(phone, 'Zoom in');
      const { zoom, view } = (await cameraOf(phone))!;
      return view!.width * 2 ** (zoom + 1);
    }
    const shared = width * 2 ** camera!.zoom;
    // All of it, at the nearest zoom that is crisp.
    expect((await widthShown(link)) / shared).toSatisfy((part: number) => part >= 1 && part < 2);
    // A link without the view's size keeps its zoom.
    const { x, y, zoom } = camera!;
    const old = await encodeLink(xorLifeState({ k: 1000n, camera: { x, y, zoom } }));
    expect((await widthShown(`#${old}`)) / shared).toBeCloseTo(PHONE.viewport.width / width, 1);
  });

  it('copies a link with the title and note, which the page then keeps', async () => {
    const page = await edited();
    await press(page, 'Share');
    await page.getByLabel('Title').fill('Four steps');
    await page.getByLabel('Note').fill('One\nTwo');
    const state = { ...EDITED, title: 'Four steps', note: 'One\nTwo' };
    const link = await copied(page, 'Copy link');
    expect(link).toBe(`${site.server.url}#${await encodeLink(state)}`);
    await page.keyboard.press('Escape');
    await expectAddress(page, state);
  });

  it('warns that a title from a file may give a puzzle away', async () => {
    const page = await site.open(`#${LINK}`);
    await expectCountIn(page, '23');
    await paste(page, '#N Glider\nx = 3, y = 3\nbo$2bo$3o!');
    await page.getByText('Glider', { exact: true }).waitFor();
    const warning = page.getByText('may give the answer away');
    await press(page, 'Share');
    await page.getByLabel('Title').waitFor();
    expect(await warning.isVisible()).toBe(false);
    await page.keyboard.press('Escape');
    await figuresIn(page).evaluate((element) => element.setAttribute('mode', 'find-seed'));
    await press(page, 'Share');
    await warning.waitFor();
    await press(page, 'Remove the title');
    const shared = await decodeLink(await copied(page, 'Copy link'));
    expect(shared).toMatchObject({ mode: 'find-seed', title: '' });
    await page.getByLabel('Title').fill('Five cells');
    expect(await warning.isVisible()).toBe(false);
  });

  it('gives a solved game as an unsolved one', async () => {
    const page = await site.open(`#${await encodeLink(minesState({ mode: 'game' }))}`);
    await press(page, 'Hint');
    await page.getByText('That solves it').first().waitFor();
    await page.keyboard.press('Space');
    await eventually(() => latest(page, 'oddgrid-solved')).toBeDefined();
    await press(page, 'Share');
    const reader = await site.open(await copied(page, 'Copy link'));
    await eventually(() => latest(reader)).toEqual({ sumA: 10, sumB: 9 });
  });
});
