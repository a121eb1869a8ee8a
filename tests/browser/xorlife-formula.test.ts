import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { countAlive } from '../../web/library/index.ts';
import { findProgram } from '../support/paths.ts';
import {
  accessibilityFaults,
  copied,
  eventually,
  holdRequests,
  PHONE,
  release,
  useSite,
} from './support/index.ts';
import {
  addressOf,
  expectCount,
  press,
  property,
  STILL,
  typeK,
  unfold,
} from './xorlife-support.ts';

const site = useSite();
const python = findProgram(['python3']);
const LARGE_SEED = 'o.oo.ooo/o.o.o.oo/ooo.oooo/o.o..o.o/o.o..o.o/o..oooo./..o.o.oo/oo.ooo.o';

const lines = (page: Page, within: string) => page.locator(`${within} .maths`).allTextContents();

async function opened(section: string, rows: string, k: bigint, rule?: string, options = {}) {
  const page = await site.open(await addressOf(rows, k, rule), { ...STILL, ...options });
  await unfold(page, section);
  return page;
}

async function formulaOf(rows: string, rule?: string, options = {}) {
  const page = await opened('Plot the count', rows, 3n, rule, options);
  await page.locator('.formula mfrac').waitFor();
  return page;
}

describe('the formula', () => {
  it('is set in MathML, and copied as text and LaTeX', async () => {
    const page = await formulaOf('o');
    expect((await lines(page, '.formula')).slice(0, 3)).toEqual([
      '1,5,17,61,217,773,2753,9805,34921,124373,…',
      'a(n)=3a(n−1)+2a(n−2)',
      '∑n≥0a(n)xn=1+2x1−3x−2x2',
    ]);
    const panel = page.getByRole('region', { name: 'Formula' });
    expect(await panel.textContent()).toMatch(/A007483.*for n ≥ 2.*3\.561553.*1\.832506/);
    expect(await copied(page, 'Text')).toContain(
      'a(n) = 3*a(n-1) + 2*a(n-2) for n >= 2.\nG.f.: (1 + 2*x)/(1 - 3*x - 2*x^2).',
    );
    expect(await copied(page, 'LaTeX')).toContain(
      'a_n = 3a_{n-1} + 2a_{n-2} \\quad (n \\ge 2) \\\\\n\\sum_{n \\ge 0} a_n x^n = \\frac{1 + 2x}{1 - 3x - 2x^{2}}',
    );
  });

  it.skipIf(!python).each([
    [LARGE_SEED, '011/110/101'],
    ['oo/o.', '000/010/000'],
    ['../..', '010/111/010'],
  ])('of %s under %s runs in Python, and fits a phone', async (rows, rule) => {
    const page = await formulaOf(rows, rule, PHONE);
    const program = `${await copied(page, 'Python')}print(a(200))`;
    const output = String(execFileSync(python!, ['-'], { input: program }));
    const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 200].map((n) =>
      countAlive(rows, 2n ** BigInt(n) - 1n, { rule }),
    );
    expect(output.match(/\d+/g)!.map(BigInt)).toEqual(await Promise.all(counts));
    const overflow = await page
      .locator('.formula')
      .evaluate((it) => it.scrollWidth - it.clientWidth);
    expect(overflow).toBe(0);
  });

  it('gives the count of one cell as a product over the runs of ones in K', async () => {
    const page = await formulaOf('../.o');
    await typeK(page, 0b10_1110_1011n);
    await eventually(() => lines(page, '.product')).toEqual(['a(3)·a(2)·a(1)2=61·17·52=25,925']);
    await expectCount(page, 25_925n);
    await typeK(page, 0n);
    await eventually(() => lines(page, '.product')).toEqual(['1']);
    await page.getByLabel('Presets').selectOption('Contest: 2×2');
    await eventually(() => lines(page, '.product')).toEqual([]);
  });

  it('is marked and can’t be copied once its work is cancelled', async () => {
    const page = await formulaOf('oo/o.', undefined, { before: holdRequests });
    await page.evaluate(() => (window.holding = 'recurrence'));
    await press(page, 'Clear the seed');
    await press(page, 'Cancel');
    await release(page);
    expect(await page.getByRole('button', { name: 'LaTeX' }).isDisabled()).toBe(true);
    await press(page, 'Find it again');
    await page.getByText('An empty seed stays empty.').waitFor();
  });
});

describe('the rule picker', () => {
  async function setRule(page: Page, text: string, mask: string) {
    await page.getByLabel('Mask, name').fill(text);
    await press(page, 'Set');
    await eventually(() => property(page, 'rule')).toBe(mask);
  }
  const spellings = (page: Page) => page.locator('.spellings dd').allTextContents();

  it('shows the other spellings, and tells the two Fredkins apart', async () => {
    const page = await opened('Rule', 'o', 3n);
    await setRule(page, 'rule 150', '000/111/000');
    await eventually(async () => (await spellings(page)).slice(1)).toEqual([
      'OddRule 070',
      '1/x+1+x',
      'W150',
      'A071053',
    ]);
    for (const [name, mask, sequence] of [
      ['fredkin', '111/111/111', 'A246035'],
      ["Fredkin's Replicator", '111/101/111', 'A160239'],
    ] as const) {
      await setRule(page, name, mask);
      await eventually(() => spellings(page)).toContain(sequence);
      expect(await page.getByText(/^Two rules are named/).isVisible()).toBe(true);
    }
  });

  it('draws the history of a one-row rule, and Undo returns', async () => {
    const page = await opened('Rule', '..../oo.o', 40n, '000/011/000');
    await press(page, 'Show its history as a triangle');
    const rows = Array.from({ length: 64 }, (_, k) =>
      countAlive('oo.o', k, { rule: '000/011/000' }),
    );
    await expectCount(
      page,
      (await Promise.all(rows)).reduce((sum, count) => sum + count),
    );
    expect([await property(page, 'rule'), await property(page, 'k')]).toEqual([
      '011/010/000',
      '63',
    ]);
    await press(page, 'Undo');
    expect([await property(page, 'rule'), await property(page, 'k')]).toEqual([
      '000/011/000',
      '40',
    ]);
  });

  it('opens its gallery on named pictures, each of the rule that it chooses', async () => {
    const page = await opened('Rule', 'oo/o.', 5n);
    await unfold(page, 'Gallery');
    const chosen = () => page.locator('.gallery ul [aria-pressed=true]').allTextContents();
    await eventually(chosen).toEqual(['XorLife OddRule 272']);
    const tile = page.getByRole('button', { name: 'Pyramid OddRule 720' });
    const rule = '111/010/000';
    const squares = (await tile.locator('path').getAttribute('d'))!.split('M').length - 1;
    expect(BigInt(squares)).toBe(await countAlive('o', 31, { rule }));
    await tile.press('Enter');
    await expectCount(page, await countAlive('oo/o.', 5, { rule }));
    await eventually(chosen).toEqual(['Pyramid OddRule 720']);
  });

  it('has a gallery of 47 live pictures in order of growth, which keeps the seed', async () => {
    const page = await opened('Rule', 'oo/o.', 5n);
    await unfold(page, 'Gallery');
    const chosen = () => page.locator('.gallery li:has([aria-pressed=true]) a').allTextContents();
    await eventually(chosen).toEqual(['A072272']);
    const tiles = await page.locator('.gallery ol button').evaluateAll((buttons) =>
      buttons.map((button) => ({
        rate: Number(button.textContent.slice(1)),
        rule: /\d{3}\/\d{3}\/\d{3}/.exec(button.getAttribute('title')!)![0],
        cells: BigInt(button.querySelector('path')!.getAttribute('d')!.split('M').length - 1),
      })),
    );
    const rates = tiles.map(({ rate }) => rate);
    expect([rates.length, rates[0], rates.at(-1)]).toEqual([47, 1, 4]);
    expect(rates).toEqual(rates.toSorted((a, b) => a - b));
    for (const { rule, cells } of tiles) expect(cells).toBe(await countAlive('o', 31, { rule }));

    await page.getByRole('button', { name: 'A160239' }).click();
    await expectCount(page, await countAlive('oo/o.', 5, { rule: 'replicator' }));
    await eventually(chosen).toEqual(['A160239']);
    await unfold(page, 'Plot the count');
    await page.locator('.formula mfrac').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
