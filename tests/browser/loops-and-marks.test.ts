import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { xorLifeState } from '../links/states.ts';
import {
  canvasIn,
  COLOURS,
  events,
  eventually,
  expectCountIn,
  figuresIn,
  latest,
  pixelsIn,
  recipes,
  useSite,
} from './support/index.ts';
import { downloaded, press, unfold } from './xorlife-support.ts';

const site = useSite();

const figure = (attributes: string) =>
  `<oddgrid-xorlife pattern="o" ${attributes}></oddgrid-xorlife>`;
const countsIn = async (page: Page) =>
  (await events(page, 'oddgrid-result')).map(({ detail }) => detail.count).join();
const kIn = (page: Page) =>
  page
    .locator('oddgrid-xorlife')
    .evaluate((it) => (it as HTMLElementTagNameMap['oddgrid-xorlife']).k);
/** Longer than a loop holds any generation. */
const HOLD_MS = 1500;

describe('play', () => {
  it.each(['none', 'k', 'all'])('loops until it is paused, with ui="%s"', async (ui) => {
    const page = await site.embed(figure(`play="1..3" ui="${ui}"`));
    await eventually(() => countsIn(page)).toContain('17,5,5,17,5');
    await press(page, 'Pause');
    const k = await kIn(page);
    await page.waitForTimeout(HOLD_MS);
    expect(await kIn(page)).toBe(k);
    await press(page, 'Play');
    await eventually(() => kIn(page)).not.toBe(k);
    expect(await page.getByRole('button', { name: 'Undo', disabled: false }).count()).toBe(0);
  });

  it('keeps one camera, and starts paused for reduced motion', async () => {
    const page = await site.embed(figure('play="0..40" ui="k"'), { reducedMotion: 'reduce' });
    const live = () => pixelsIn(canvasIn(page, 'Generation'), COLOURS.live);
    await expectCountIn(page, '25');
    await page.waitForTimeout(HOLD_MS);
    expect(await kIn(page)).toBe('40');
    const cell = (await live()) / 25;
    expect(cell).toBeGreaterThan(4);
    await page.getByLabel('Generation K', { exact: true }).fill('3');
    await eventually(live).toBe(17 * cell);
  });

  it('rests on its last generation while it is out of sight', async () => {
    const page = await site.embed(`${figure('play="0..31" ui="none"')}<p style="height: 9000px">`);
    await eventually(() => kIn(page)).toBe('2');
    await page.evaluate(() => scrollTo(0, 5000));
    await expectCountIn(page, '773');
    await page.waitForTimeout(HOLD_MS);
    expect(await kIn(page)).toBe('31');
    await figuresIn(page).evaluate((it) => it.setAttribute('k', '7'));
    await expectCountIn(page, '61');
    await page.waitForTimeout(HOLD_MS);
    expect(await kIn(page)).toBe('7');
    await page.evaluate(() => scrollTo(0, 0));
    await eventually(() => kIn(page)).not.toBe('7');
  });

  it('is exact at a K that no float holds', async () => {
    const page = await site.embed(figure('play="2^60..2^60+3" ui="none"'));
    await eventually(() => countsIn(page)).toContain('85,5,25,25,85');
  });

  it.each(['31', '3..1', '0...3', '0..', '0-31'])('refuses %j, and shows K', async (range) => {
    const page = await site.embed(figure(`play="${range}" k="3" ui="none"`));
    await page.getByText(`"${range}" is not a range of K`).waitFor();
    await expectCountIn(page, '17');
    expect(await page.getByRole('button', { name: 'Play' }).count()).toBe(0);
  });
});

describe('marks', () => {
  const ringed = (page: Page, name: string) => pixelsIn(canvasIn(page, name), COLOURS.accent);

  it.each([
    ['Generation', 'k="1" marks="9,-9 P"'],
    ['The picture to match', 'k="1" mode="find-seed" marks="1,1 P"'],
    ['Seed', 'k="1" mode="predict" marks="0,0"'],
  ])('show on "%s" while the attribute is there', async (name, attributes) => {
    const page = await site.embed(figure(attributes));
    await eventually(() => ringed(page, name)).toBeGreaterThan(20);
    await figuresIn(page).evaluate((it) => it.removeAttribute('marks'));
    await eventually(() => ringed(page, name)).toBe(0);
  });

  it('keep to the mine map that they name', async () => {
    const page = await site.embed(
      '<oddgrid-mines a="X./.." b=".X/.." marks="b:1,1 Q"></oddgrid-mines>',
    );
    await eventually(() => ringed(page, 'Map B')).toBeGreaterThan(20);
    expect(await ringed(page, 'Map A')).toBe(0);
  });

  it('are refused off the map', async () => {
    const page = await site.embed(
      '<oddgrid-mines a="X.../...." map="a" marks="1,3"></oddgrid-mines>',
    );
    await eventually(async () => (await latest(page, 'oddgrid-error'))?.message).toBe(
      'The mark "1,3" is off the grid, where x runs from 0 to 3, and y from 0 to 1.',
    );
  });
});

it('the manual’s recipe shows all three figures', async () => {
  const page = await site.embed(recipes('Loops and marks')[0]!);
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await eventually(() => page.locator('canvas[aria-description]').count()).toBe(3);
  expect(await latest(page, 'oddgrid-error')).toBeUndefined();
});

it('Export gives a GIF that a browser plays, cell for cell', async () => {
  const page = await site.open(`#${await encodeLink(xorLifeState())}`);
  await unfold(page, 'Export');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('gif');
  await page.getByLabel('Loop through K').fill('0..4');
  const data = new Uint8Array(await downloaded(page, 'Download'));
  const frames = await page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await decoder.tracks.ready;
    await decoder.completed;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack!;
    const all = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const live = pixels.filter((pixel) => pixel === 0xff5e1a26).length;
      all.push({ live, height, ms: image.duration! / 1000, repetitionCount });
    }
    return all;
  }, data);
  expect(frames.map(({ live }) => (3 * live) / frames[0]!.live)).toEqual([3, 7, 15, 23, 15]);
  expect(frames.map(({ ms }) => ms)).toEqual([250, 250, 250, 250, 1000]);
  expect(frames[0]).toMatchObject({ height: 640, repetitionCount: Infinity });
});
