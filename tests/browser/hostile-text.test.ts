import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { minesState, xorLifeState } from '../links/states.ts';
import { copied, dropFile, figuresIn, paste, stateIn, sendTo, useSite } from './support/index.ts';

const site = useSite();
const HOSTILE = `Read this "'></iframe></script><img src=x><b>&amp; * \` {{ 1 }}`;

async function expectAsText(scope: Page | Locator, text = HOSTILE): Promise<void> {
  await scope.getByText(text).filter({ visible: true }).first().waitFor();
  // A snippet has a picture of its own.
  expect(await scope.locator('img:not([src^="data:image/"])').count()).toBe(0);
}

it.each([xorLifeState, minesState])('a title and a note stay text: %#', async (stateWith) => {
  const state = stateWith({ title: HOSTILE, note: `Note: ${HOSTILE}` });
  const page = await site.open(`#${await encodeLink(state)}`);
  await expectAsText(page, state.note);
  await page.getByRole('button', { name: 'Share' }).click();
  expect(await page.getByRole('dialog').getByLabel('Title').inputValue()).toBe(HOSTILE);
  await expectAsText(page);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Embed' }).click();
  const scripted = await site.open(site.server.add(await copied(page, 'Copy snippet')));
  await expectAsText(scripted, state.note);
  expect(await stateIn(figuresIn(scripted))).toEqual(state);

  await sendTo(page, 'iframe');
  const framed = await site.open(site.server.add(await copied(page, 'Copy snippet')));
  expect(await framed.locator('body > *').count()).toBe(1);
  expect(await framed.locator('iframe').getAttribute('title')).toBe(HOSTILE);
  await expectAsText(framed.frameLocator('iframe').locator('body'), state.note);
});

it('a file’s comment and name, and quoted errors, stay text', async () => {
  const page = await site.open('#xorlife');
  await dropFile(figuresIn(page).locator('[part=frame]'), 'a.rle', `#N ${HOSTILE}\nx=2,y=2\n2o$o!`);
  await expectAsText(page);

  await paste(page, 'x = 1, y = 1, rule = <img/src=x>\no!');
  await expectAsText(page.locator('.notice.error'), '<img/src=x>');

  await page.evaluate((name) => {
    const file = new File([new Uint8Array(2 ** 26 + 1)], name);
    return document.querySelector('oddgrid-xorlife')!.open(file);
  }, HOSTILE);
  await expectAsText(page.locator('.notice.error'));
});
