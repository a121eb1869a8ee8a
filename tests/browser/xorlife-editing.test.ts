import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { countAlive } from '../../web/library/index.ts';
import { findProgram, scratchFolder } from '../support/paths.ts';
import { accessibilityFaults, dropFile, eventually, paste, useSite } from './support/index.ts';
import {
  downloaded,
  expectCount,
  kField,
  press,
  property,
  seedOf,
  settled,
  STILL,
  typeK,
  unfold,
  viewerOf,
} from './xorlife-support.ts';

const site = useSite();
const folder = scratchFolder();
const bgolly = findProgram(['bgolly']);

async function explorer(attributes = 'pattern="oo/o." k="3"', options = {}) {
  const element = `<oddgrid-xorlife layout="page" ${attributes}></oddgrid-xorlife>`;
  const page = await site.embed(element, { ...STILL, ...options });
  await settled(page);
  return page;
}

const notice = (page: Page) => page.locator('.notice').last().textContent();

describe('the seed', () => {
  it('is drawn by mouse and keyboard, and each stroke undoes as one', async () => {
    const page = await explorer('pattern="...../...../....." k="5"');
    const { x, y, width, height } = (await seedOf(page).boundingBox())!;
    await page.mouse.move(x + width / 2 - 84, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 84, y + height / 2, { steps: 2 });
    await page.mouse.up();
    for (const key of ['Home', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    expect(await property(page, 'pattern')).toBe('.o.../ooooo/.....');
    await expectCount(page, await countAlive('.o.../ooooo', 5));
    await page.keyboard.press('ControlOrMeta+Z');
    await press(page, 'Undo');
    expect(await property(page, 'pattern')).toBe('...../...../.....');
    await press(page, 'Redo');
    expect(await property(page, 'pattern')).toBe('...../ooooo/.....');
  });

  it('is resized, cleared, randomised and replaced by a preset', async () => {
    const page = await explorer();
    await unfold(page, 'Paste or resize');
    await page.getByLabel('Width').fill('5000');
    await press(page, 'Resize');
    expect(await notice(page)).toContain('The width must be a whole number from 1 to 4,096');
    await page.getByLabel('Width').fill('40');
    await press(page, 'Resize');
    expect(await property(page, 'pattern')).toMatch(/^oo\.{38}\/o\.{39}$/);
    await press(page, 'Clear the seed');
    await expectCount(page, 0n);
    await press(page, 'Randomise the seed');
    await expectCount(page, await countAlive(await property(page, 'pattern'), 3));
    expect(await property(page, 'pattern')).toContain('o');
    await page.getByLabel('Presets').selectOption('Contest: one cell');
    await expectCount(page, 11018125n);
  });

  it('offers to keep the cells of a Life pattern, and never runs Life silently', async () => {
    const page = await explorer();
    await dropFile(viewerOf(page), 'glider.rle', 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!');
    await eventually(() => notice(page)).toContain('B3/S23');
    expect(await property(page, 'pattern')).toBe('oo/o.');
    await press(page, 'Keep the cells as a seed');
    expect(await notice(page)).toBe('Read RLE: 3×3, 5 live cells, rule XorLife, K stays 3.');
  });

  it('stays as it was after a bad paste, whose place is named', async () => {
    const page = await explorer();
    await viewerOf(page).click();
    await paste(page, 'oo.\no?.\n...');
    await eventually(() => notice(page)).toMatch(/line 2, column 2/i);
    expect(await property(page, 'pattern')).toBe('oo/o.');
  });
});

describe('K and the count', () => {
  it('steps, doubles and halves past 2^53', async () => {
    const page = await explorer();
    await kField(page).fill('2^53');
    await eventually(() => property(page, 'k')).toBe('9007199254740992');
    for (const name of ['+1', '×2', '−1', '÷2', '+1']) {
      await page.getByRole('button', { name }).click();
    }
    expect(await kField(page).inputValue()).toBe('9,007,199,254,740,993');
    await expectCount(page, await countAlive('oo/o.', 9007199254740993n));
  });

  it('explains a bad K, and keeps the last good one', async () => {
    const page = await explorer();
    await kField(page).fill('9^9^9');
    await kField(page).press('Enter');
    await eventually(() => page.locator('#k-problem').textContent()).toContain('100,000');
    expect(await property(page, 'k')).toBe('3');
  });

  it('plays until it is paused, as one undo step', async () => {
    const page = await explorer();
    await press(page, 'Play');
    await eventually(async () => Number(await property(page, 'k'))).toBeGreaterThan(6);
    await press(page, 'Pause');
    await press(page, 'Undo');
    expect(await property(page, 'k')).toBe('3');
  });

  it.each([320, 390, 700, 1280])('keeps a count on one line, %d pixels wide', async (width) => {
    const page = await explorer('pattern="o" k="3"', { viewport: { width, height: 700 } });
    for (const bits of [24n, 36n, 48n, 60n, 63n, 500n]) {
      const k = 2n ** bits - 1n;
      await typeK(page, k);
      await expectCount(page, await countAlive('o', k));
      const { lines, right, edge } = await page.locator('.count').evaluate((count) => {
        const range = document.createRange();
        range.selectNodeContents(count);
        const edge = count.parentElement!.getBoundingClientRect().right;
        return {
          lines: range.getClientRects().length,
          right: range.getClientRects()[0]!.right,
          edge,
        };
      });
      expect(lines).toBe(1);
      expect(right).toBeLessThan(edge);
    }
  });

  it('abbreviates a long count, and copies all of it', async () => {
    const page = await explorer('pattern="o" k="2^1000-1"');
    const count = await countAlive('o', 2n ** 1000n - 1n);
    await expectCount(page, count);
    const digits = String(count);
    expect(await page.locator('.result').textContent()).toMatch(
      new RegExp(`${digits.length} digits.*…,\\d{3},${digits.slice(-3)}`),
    );
    await press(page, 'Copy the count');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(digits);
  });
});

describe('the rule', () => {
  it('is picked by name or on the toggle, with its Golly spelling', async () => {
    const page = await explorer();
    await unfold(page, 'Rule');
    await eventually(() => page.locator('.golly').textContent()).toBe('B13/S024V');
    await page.getByLabel('Rule by name').selectOption('Fredkin (9 cells)');
    await press(page, 'Read the centre cell');
    expect(await page.getByLabel('Rule by name').inputValue()).toBe('111/101/111');
    await eventually(() => page.locator('.golly').textContent()).toBe('B1357/S1357');
    await expectCount(page, await countAlive('oo/o.', 3, { rule: 'replicator' }));
  });
});

describe('export', () => {
  it('writes the view as text', async () => {
    const page = await explorer();
    await unfold(page, 'Export');
    await page.getByLabel('What to export').selectOption('view');
    expect(String(await downloaded(page, 'Download')).match(/^[o.]+$/gm)).toEqual(
      '...oo.../..oo.o../.o.oooo./ooooo..o/o.oo..../.oo...../..o...../...o....'.split('/'),
    );
  });

  it.skipIf(!bgolly).each([
    ['seed', 77],
    ['view', 50],
  ])('writes an RLE of the %s from which bgolly reaches our count', async (part, steps) => {
    const rule = '110/001/010';
    const page = await explorer(`pattern="oo./.oo/.o." k="27" rule="${rule}"`);
    await unfold(page, 'Export');
    await page.getByLabel('What to export').selectOption(part);
    await page.getByLabel('Format').selectOption('rle');
    const file = join(folder, `${part}.rle`);
    writeFileSync(file, await downloaded(page, 'Download'));
    const output = String(execFileSync(bgolly!, ['-a', 'HashLife', '-m', String(steps), file]));
    const count = await countAlive('oo./.oo/.o.', 77, { rule });
    expect(output.trim().split('\n').at(-1)!.replaceAll(',', '')).toBe(`${steps}: ${count}`);
  });
});

it.each(['light', 'dark'] as const)('is accessible with all unfolded, %s', async (colorScheme) => {
  const page = await explorer(undefined, { colorScheme });
  for (const summary of await page.locator('summary').all()) await summary.click();
  await page.locator('.piece').first().waitFor();
  await page.locator('.plot > [aria-busy=false]').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});
