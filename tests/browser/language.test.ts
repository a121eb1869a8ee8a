import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { learn, translator } from '../../web/messages/index.ts';
import { PAGE } from '../../web/messages/sections/page.ts';
import { xorLifeState } from '../links/states.ts';
import { blockStorage, expectWork } from './page-support.ts';
import { eventually, expectCountIn, figuresIn, useSite } from './support/index.ts';
import { press } from './xorlife-support.ts';

learn(PAGE);
const site = useSite();
const LINK = await encodeLink(xorLifeState());

async function expectLanguage(page: Page, tag: string): Promise<void> {
  await page.getByRole('button', { name: translator(tag)('page.share'), exact: true }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe(tag);
  await figuresIn(page).locator(`[part=frame][lang=${tag}] summary`).first().waitFor();
}

it('a language with no catalogue gets English', async () => {
  await expectLanguage(await site.open('#xorlife', { locale: 'fi-FI' }), 'en');
  await expectLanguage(await site.open('?lang=fi#xorlife'), 'en');
});

for (const tag of Object.keys(PAGE).filter((each) => each !== 'en')) {
  const primary = tag.split('-')[0]!;
  const menuIn = (page: Page) => page.getByRole('banner').getByRole('combobox');

  describe(`the page in ${tag}`, () => {
    it('follows the browser, unless the address says otherwise', async () => {
      const page = await site.open('#mines', { locale: `${primary}-TW` });
      await expectLanguage(page, tag);
      await page.getByRole('link', { name: translator(tag)('page.learn') }).click();
      const tutorial = page.getByRole('link', { name: translator(tag)('learn.editorial') });
      expect(await tutorial.getAttribute('href')).toBe(`tutorials/${primary}/mines.html`);
      await expectLanguage(await site.open('?lang=en#xorlife', { locale: primary }), 'en');
    });

    it.each([
      ['storage', () => undefined],
      ['the address, where storage is blocked', blockStorage],
    ])('is chosen with no loss of work, and remembered in %s', async (_, before) => {
      const page = await site.open(`?lang=en#${LINK}`, { before });
      await press(page, 'Step forward, +1');
      await menuIn(page).selectOption(tag);
      await expectLanguage(page, tag);
      await page.keyboard.press('Control+Z');
      await expectWork(page, xorLifeState());
      await eventually(() => page.url()).toContain(LINK);
      await page.reload();
      await expectLanguage(page, tag);
      await expectWork(page, xorLifeState());
      await press(page, translator(tag)('page.share'));
      await eventually(() => page.locator('textarea[readonly]').inputValue()).toBe(
        `${site.server.url}#${LINK}`,
      );
    });

    it('is given to an iframe by a parameter', async () => {
      const page = await site.open(`?embed&lang=${primary}#${LINK}`);
      await expectCountIn(page, '23');
      expect(await figuresIn(page).locator('[part=frame]').getAttribute('lang')).toBe(tag);
    });
  });
}
