import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { COLOUR_NAMES } from '../../web/figures/palette.ts';
import { DARK, LIGHT } from '../../web/figures/themes.ts';
import { countAlive, draw } from '../../web/library/index.ts';
import { boardsIn, cellsIn, LIVE, readPng, strokedCells } from '../figures/reading.ts';
import { noise } from '../support/arbitrary.ts';
import { cropped, liveCells, mineSum, simulate, XORLIFE } from '../support/naive.ts';
import { A, B, boardOf, figure, inputOf, spotOf } from './mines-support.ts';
import {
  accessibilityFaults,
  dropFile,
  eventually,
  figuresIn,
  stateIn,
  useSite,
} from './support/index.ts';
import { recipes } from './support/recipes.ts';
import { downloaded, expectCount, press, settled, STILL, viewerOf } from './xorlife-support.ts';

const site = useSite();

/** A file as the browser shows it. */
async function rendered(page: Page, type: string, bytes: string | Uint8Array) {
  const source = `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
  const { width, height, colours } = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const colours = Array.from(data, (part) => part.toString(16).padStart(2, '0')).join('');
    return { width, height, colours };
  }, source);
  const colourAt = (x: number, y: number) =>
    `#${colours.slice(8 * (y * width + x), 8 * (y * width + x) + 6)}`;
  return { width, height, colourAt };
}

/** How many of a canvas's opaque pixels have each colour. */
const coloursOn = (canvas: Locator) =>
  canvas.evaluate((element: HTMLCanvasElement) => {
    const { data } = element.getContext('2d')!.getImageData(0, 0, element.width, element.height);
    const counts: Record<string, number> = {};
    for (let at = 0; at < data.length; at += 4) {
      const colour = data.subarray(at, at + 3).join();
      if (data[at + 3] === 255) counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return counts;
  });

const openExport = (page: Page) => page.locator('summary:visible', { hasText: 'Export' }).click();

it('a browser shows the simulation’s cells in both formats', async () => {
  const page = await site.embed('');
  const seed = noise(7, 5, 2);
  const { rows } = cropped(simulate(seed, XORLIFE, 21));
  for (const [type, format] of [
    ['image/svg+xml', 'svg'],
    ['image/png', 'png'],
  ] as const) {
    const image = await rendered(page, type, await draw(seed, { k: 21, size: 300, format }));
    expect(cellsIn(image, LIVE.light, rows).rows).toEqual(rows);
  }
  // Shaded blocks are an image inside the SVG.
  const huge = { k: '2^40-1', size: 140 };
  const svg = await rendered(page, 'image/svg+xml', await draw(seed, huge));
  const png = readPng(await draw(seed, { ...huge, format: 'png' }));
  const diagonal = (image: typeof svg) =>
    Array.from({ length: 140 }, (_, at) => image.colourAt(at, at));
  expect(new Set(diagonal(png)).size).toBeGreaterThan(2);
  expect(diagonal(svg)).toEqual(diagonal(png));
});

describe('Export in the page', () => {
  const RULE = '110/011/010';
  const SEED = ['....', '.oo.', '.o..'];

  async function explorer(): Promise<Page> {
    const page = await site.open('#xorlife', STILL);
    await settled(page);
    await figuresIn(page).evaluate((element, attributes) => Object.assign(element, attributes), {
      pattern: SEED.join('/'),
      k: '13',
      rule: RULE,
    });
    await expectCount(page, await countAlive(SEED, 13, { rule: RULE }));
    await settled(page);
    await openExport(page);
    return page;
  }

  it('saves the picture that the library draws, named after its rule', async () => {
    const page = await explorer();
    await page.getByLabel('What to export').selectOption('whole');
    await page.getByLabel('Format').selectOption('png');
    await page.getByText('A picture only').waitFor();
    await page.getByLabel('Colours').selectOption('dark');
    await page.getByLabel('Longer side').fill('8193');
    await press(page, 'Download');
    await page.getByText('past the limit of 8192×8192').waitFor();
    await page.getByLabel('Longer side').fill('500');
    const named = page.waitForEvent('download');
    const image = readPng(await downloaded(page, 'Download'));
    expect((await named).suggestedFilename()).toBe('rule-110-011-010-whole.png');
    const { rows } = cropped(simulate(SEED, RULE, 13));
    expect(cellsIn(image, LIVE.dark, rows).rows).toEqual(rows);
    expect(Math.max(image.width, image.height)).toBe(500);
  });

  it('saves the same cells of a zoomed view as SVG and as text', async () => {
    const page = await explorer();
    await press(page, 'Zoom in');
    await settled(page);
    await page.getByLabel('What to export').selectOption('view');
    const text = String(await downloaded(page, 'Download')).match(/^[o.]+$/gm)!;
    await page.getByLabel('Format').selectOption('svg');
    const [cells] = strokedCells(String(await downloaded(page, 'Download')), LIVE.light);
    expect(cropped(cells!).rows).toEqual(cropped(liveCells(text)).rows);
    expect(cells!.length).toBeLessThan(simulate(SEED, RULE, 13).length);
  });

  it('writes text and RLE that give the same picture when they are dropped back', async () => {
    const page = await explorer();
    const files = [];
    for (const part of ['seed', 'view', 'whole']) {
      for (const format of ['text', 'rle']) {
        await page.getByLabel('What to export').selectOption(part);
        await page.getByLabel('Format').selectOption(format);
        files.push(await downloaded(page, 'Download'));
      }
    }
    const expected = simulate(SEED, RULE, 13);
    for (const file of files) {
      await dropFile(viewerOf(page), 'other.txt', '{"o"} 2');
      await expectCount(page, 5n);
      await dropFile(viewerOf(page), 'back.txt', String(file));
      await expectCount(page, BigInt(expected.length));
      const state = await stateIn(figuresIn(page));
      if (state.puzzle !== 'xorlife') throw new Error('The file was taken for mines.');
      const rows = await figuresIn(page).evaluate((element) =>
        String(Reflect.get(element, 'pattern')),
      );
      const [left, top] = [Number(state.position.x), Number(state.position.y)];
      const cells = simulate(rows.split('/'), state.rule, Number(state.k));
      expect([state.rule, cells.map(([x, y]) => [x + left, y + top])]).toEqual([RULE, expected]);
    }
  });

  it('saves mine maps with the answer that is on the board', async () => {
    const page = await site.open('#mines', STILL);
    await dropFile(boardOf(page, 'Map A'), 'in.txt', `${inputOf(A, B)}X.XX\n.X..\n`);
    await page.getByText('Accepted.').first().waitFor();
    await openExport(page);
    const boards = boardsIn(String(await downloaded(page, 'Download')));
    expect(boards).toEqual([
      ['X32X', 'X3X2'],
      ['X3XX!', '2X32'],
    ]);
    await figuresIn(page).getByLabel('Format').selectOption('png');
    await figuresIn(page).getByLabel('Longer side').fill('400');
    const image = await rendered(page, 'image/png', await downloaded(page, 'Download'));
    expect(Math.max(image.width, image.height)).toBe(400);
    const flip = cellsIn(image, '#b52a5c', []);
    expect([flip.width > 60, Math.abs(flip.width - flip.height) < 2]).toEqual([true, true]);
  });
});

describe('the teaching diagrams', () => {
  const tags = recipes('Diagrams')[0]!;

  it('stand alone as the manual has them, and follow the reader’s changes', async () => {
    const page = await site.embed(tags, { viewport: { width: 900, height: 2000 } });
    const [steps, classes, links] = await figuresIn(page).all();
    await eventually(() => steps!.locator('figcaption').allTextContents()).toEqual([
      'The seed',
      'One step',
      'Two steps',
    ]);
    const total = () => classes!.locator('.sum strong').allTextContents();
    const countAt = (k: number) => [String(simulate(['oo', 'o.'], XORLIFE, k).length)];
    await eventually(total).toEqual(countAt(13));
    await classes!.getByRole('textbox').fill('6');
    await eventually(total).toEqual(countAt(6));

    const sums = () => links!.locator('.foot strong').allTextContents();
    const twice = (map: string[]) => [map, map].map((each) => String(mineSum(each)));
    await eventually(sums).toEqual(twice(['X..X', 'X.X.', '.X..']));
    await page.mouse.click(...(await spotOf(boardOf(page, 'Inverse'), 1, -0.5)));
    await eventually(sums).toEqual(twice(['XX.X', 'X.X.', '.X..']));
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it('take the colours of the theme as it changes', async () => {
    const page = await site.embed(
      '<oddgrid-xorlife diagram="two-steps" pattern="o"></oddgrid-xorlife>',
    );
    const colours = async () => Object.keys(await coloursOn(page.locator('.thumbnail').last()));
    await eventually(colours).toContain('38,26,94');
    await page.emulateMedia({ colorScheme: 'dark' });
    await eventually(colours).toContain('255,227,163');
  });
});

it('files have the colours of the style sheet', async () => {
  const page = await site.embed(figure('theme="light"') + figure('theme="dark"'));
  await eventually(() => page.locator('.stage').count()).toBe(2);
  const styled = await figuresIn(page).evaluateAll(
    (elements, names) =>
      elements.map((element) => {
        const style = getComputedStyle(element.shadowRoot!.querySelector('.frame')!);
        const context = new OffscreenCanvas(1, 1).getContext('2d')!;
        return names.map((name) => {
          context.fillStyle = style.getPropertyValue(`--_${name}`);
          context.fillRect(0, 0, 1, 1);
          return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        });
      }),
    COLOUR_NAMES,
  );
  expect(styled).toEqual([LIGHT, DARK].map((theme) => COLOUR_NAMES.map((name) => theme[name])));
});

it.each([201, 1000])('%i flips stand out on a board of 1000×1000', async (count) => {
  const b = noise(1000, 1000, 1, 'X.', 0.3);
  const a = b.map((row, y) => {
    const x = y < count ? (y * y * 37 + 11 * y) % 1000 : 1000;
    return row.slice(0, x) + row.slice(x).replace(/./, (cell) => (cell === 'X' ? '.' : 'X'));
  });
  const page = await site.embed(figure('answer="contest"', a, b));
  const accent = async () => (await coloursOn(boardOf(page, 'Map B')))['181,42,92'] ?? 0;
  await eventually(accent).toBeGreaterThan(4 * count);
});

it.each(['light', 'dark'] as const)(
  'mines and dead cells show under forced %s colours',
  async (colorScheme) => {
    const seed = '<oddgrid-xorlife pattern="../.."></oddgrid-xorlife>';
    const viewport = { width: 900, height: 1600 };
    const page = await site.embed(figure() + seed, {
      forcedColors: 'active',
      colorScheme,
      viewport,
    });
    const ground = colorScheme === 'dark' ? 0 : 255;
    /** The pixels that differ from the page by this much. */
    const apart = async (name: string, least: number) =>
      Object.entries(await coloursOn(boardOf(page, name)))
        .filter(([colour]) => Math.abs(parseInt(colour) - ground) >= least)
        .reduce((sum, [, pixels]) => sum + pixels, 0);
    await eventually(() => apart('Map A', 200)).toBeGreaterThan(4 * 200);
    await eventually(() => apart('Seed', 50)).toBeGreaterThan(4 * 40 * 40);
  },
);
