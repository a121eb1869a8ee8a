import { expect, it } from 'vitest';
import { countAlive } from '../../../web/library/index.ts';
import { goTo } from '../../browser/page-support.ts';
import { dropFile, eventually, paste, PHONE, useSite } from '../../browser/support/index.ts';
import {
  cameraOf,
  expectCount,
  paintedRows,
  press,
  settled,
  STILL,
  viewerOf,
} from '../../browser/xorlife-support.ts';

const site = useSite();
const SCREENS = [
  ['a desktop', {}],
  ['a phone', { ...PHONE, colorScheme: 'dark' }],
] as const;

const STATEMENT = `3)\t
    \t
{"o.oo.ooo",
 "o.o.o.oo",
 "ooo.oooo",
 "o.o..o.o",
 "o.o..o.o",
 "o..oooo.",
 "..o.o.oo",
 "oo.ooo.o"}
987654321
Returns: 447104494375
`;

it.each(SCREENS)('on %s, a contestant pastes the example and learns why', async (_, screen) => {
  const page = await site.open('#xorlife', screen);
  await settled(page);
  await paste(page, STATEMENT);
  await expectCount(page, 447104494375n);
  expect(await page.locator('.count').textContent()).toBe('447,104,494,375');

  await goTo(page, 'Learn');
  const numbers = async () =>
    (await page.locator('.sum').textContent())!
      .match(/[\d,]+/g)
      ?.map((n) => BigInt(n.replaceAll(',', ''))) ?? [];
  let expected = 447104494375n;
  for (let bit = 0; bit < 30; bit++) {
    await eventually(() => page.locator('.bits s').textContent()).toHaveLength(bit);
    const shown = await numbers();
    expect(shown.pop()).toBe(expected);
    expect(shown.reduce((sum, part) => sum + part)).toBe(expected);
    expected = shown.reduce((most, part) => (part > most ? part : most));
    await press(page, 'Next bit');
  }
  await eventually(() => page.locator('.sum').textContent()).toMatch(`${expected} live cell`);
});

it.each(SCREENS)('on %s, a hobbyist dives into 10^100 and sends the view', async (_, screen) => {
  const rle = '#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B1357/S1357\nbo$2bo$3o!\n';
  const page = await site.open('#xorlife', { ...screen, ...STILL });
  await dropFile(viewerOf(page), 'replicator.rle', rle);
  await page.getByText(/^Read RLE/).waitFor();
  await page.getByRole('textbox', { name: 'Generation K' }).fill('10^100');
  await expectCount(page, await countAlive(rle, 10n ** 100n));
  await settled(page);
  await press(page, 'Dive to a live cell');
  await eventually(async () => (await cameraOf(page))?.zoom).toBe(-4);
  await settled(page);

  await press(page, 'Share');
  await page.getByRole('button', { name: /^Copy/ }).and(page.locator('dialog *')).first().click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain('#');
  const friend = await site.open(await page.evaluate(() => navigator.clipboard.readText()), screen);
  await settled(friend);
  expect(await cameraOf(friend)).toEqual(await cameraOf(page));
  expect(await paintedRows(viewerOf(friend))).toEqual(await paintedRows(viewerOf(page)));
});
