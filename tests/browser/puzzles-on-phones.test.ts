import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { noise } from '../support/arbitrary.ts';
import { eventually, PHONE, useSite } from './support/index.ts';

const site = useSite();
const SCREEN = { width: 390, height: 664 };
/** Makes the host's heading as tall as the page's header. */
const HEADER = '<style>body, h1 { margin: 0 } h1 { height: 92px }</style>';
const SEED = 'oo.o./.ooo./o..oo/.oo.o/o.o..';

describe.each([
  ['en', 'Hint'],
  ['zh', '提示'],
])('on a phone, in %s', (lang, hint) => {
  const open = (tag: string, attributes: string) =>
    site.embed(`${HEADER}<${tag} layout="page" lang="${lang}" ${attributes}></${tag}>`, {
      ...PHONE,
      viewport: SCREEN,
    });

  async function expectInSight(page: Page, ...selectors: string[]) {
    for (const selector of selectors) {
      const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
      const overhang = Math.max(-x, -y, x + width - SCREEN.width, y + height - SCREEN.height);
      expect(overhang, selector).toBeLessThanOrEqual(0);
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }

  async function takeTwoHints(page: Page) {
    for (const taken of [1, 2]) {
      await page.getByRole('button', { name: hint, exact: true }).tap();
      await eventually(() => page.locator('.steps li').count()).toBe(taken);
    }
  }

  it('Find the seed shows its target, score, board and newest hint together', async () => {
    const page = await open('oddgrid-xorlife', `mode="find-seed" k="3" pattern="${SEED}"`);
    await page.locator('.score .missing').waitFor();
    await page.locator('.your-seed canvas').tap();
    await takeTwoHints(page);
    await expectInSight(page, '.stage', '.score', '.your-seed', '.steps li:last-child');
  });

  it('Predict shows its seed, answer, verdict and newest hint together', async () => {
    const page = await open('oddgrid-xorlife', 'mode="predict" k="89" pattern="oo./.oo/o.o"');
    await page.getByRole('textbox').fill('5');
    await page.keyboard.press('Enter');
    await page.locator('.verdict .bad').waitFor();
    await takeTwoHints(page);
    await expectInSight(page, '.stage', 'input', '.verdict', '.steps li:last-child');
  });

  it.each([5, 9])('a mines game of side %s shows both maps and its score', async (side) => {
    const [a, b] = [1, 2].map((seed) => noise(side, side, seed, 'X.', 0.2 * seed).join('/'));
    const page = await open('oddgrid-mines', `mode="game" a="${a}" b="${b}"`);
    await page.locator('.stage > .card:last-child canvas').tap();
    await expectInSight(page, '.stage');
  });
});
