import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import { withOwnNote } from '../../web/model/puzzles.ts';
import { minesState, xorLifeState } from '../links/states.ts';
import { expectWork, goTo, openRecent, savedIn, speak, workIn } from './page-support.ts';
import { eventually, expectCountIn, figuresIn, useSite } from './support/index.ts';
import { downloaded, kField, press, property, unfold } from './xorlife-support.ts';

const site = useSite();
const LINK = await encodeLink(xorLifeState());

const expectMarked = (page: Page, results: string, count: number) =>
  eventually(() => page.locator(results).filter({ visible: true }).count()).toBe(count);
const COUNT_AND_PICTURE = '.stale:has([part=count]), canvas.stale';

describe('a result is out of date', () => {
  it.each([
    ['2', '.5'],
    ['10', '^'],
  ])('while K reads %s%s, also after a reload, until the typing is undone', async (k, rest) => {
    const page = await site.open(`#${LINK}`);
    await kField(page).fill(k);
    await eventually(() => property(page, 'k')).toBe(k);
    await expectMarked(page, COUNT_AND_PICTURE, 0);
    await kField(page).pressSequentially(rest);
    await expectMarked(page, COUNT_AND_PICTURE, 2);
    await page.reload();
    await eventually(() => kField(page).inputValue()).toBe(k + rest);
    await expectMarked(page, COUNT_AND_PICTURE, 2);
    await page.getByRole('button', { name: 'Undo typing' }).first().click();
    await expectMarked(page, COUNT_AND_PICTURE, 0);
    expect(await kField(page).inputValue()).toBe(k);
  });

  it('while another rule is typed and not yet set', async () => {
    const page = await site.open(`#${LINK}`);
    await unfold(page, 'Rule');
    await page.getByLabel('Mask, name').fill('Fredkin');
    await expectMarked(page, COUNT_AND_PICTURE, 2);
    await press(page, 'Set');
    await expectMarked(page, COUNT_AND_PICTURE, 0);
  });

  it('while the plot’s range is changed or refused, and a download has the range on screen', async () => {
    const page = await site.open(`#${LINK}`);
    await unfold(page, 'Plot the count');
    await page.locator('.ks span').first().waitFor();
    await page.getByLabel('From K').fill('500');
    await press(page, 'Plot');
    await page.getByText('The range ends before it begins.').waitFor();
    await expectMarked(page, '.chart.stale', 1);
    await page.getByLabel('To K').fill('502');
    const lines = String(await downloaded(page, 'CSV'))
      .trim()
      .split(/\r?\n/);
    expect(lines.slice(1).map((line) => line.split(',')[0])).toEqual(['500', '501', '502']);
    await expectMarked(page, '.chart.stale', 0);
  });
});

describe('unread text', () => {
  it.each([
    ['a pattern', xorLifeState()],
    ['maps', minesState()],
  ])('for %s outlasts the language, a view, a reload and other work', async (_, state) => {
    const page = await site.open(`#${await encodeLink(state)}`);
    const box = figuresIn(page).locator('textarea');
    const expectText = () => eventually(() => box.inputValue()).toBe('half of a');
    await page.locator('summary', { hasText: 'Paste' }).click();
    await box.fill('half of a');
    await speak(page, 'zh-Hans');
    await page.locator('summary', { hasText: '粘贴' }).waitFor();
    await expectText();
    await speak(page, 'en');
    await goTo(page, 'Learn');
    await page.getByText('Read the full editorial').waitFor();
    await goTo(page, 'Explore');
    await expectText();
    await page.reload();
    await expectText();
    await page.goto(`${site.server.url}#${await encodeLink({ ...state, title: 'Other' })}`);
    await eventually(() => workIn(page)).toMatchObject({ title: 'Other' });
    await (await openRecent(page)).filter({ hasText: 'With unread text' }).click();
    await expectText();
  });
});

it('looking at an answer, a view or a language is no edit', async () => {
  const page = await site.open(`#${await encodeLink(minesState())}`);
  for (const name of ['Yours', 'Contest', 'Fewest']) await press(page, name);
  await speak(page, 'zh-Hans');
  await speak(page, 'en');
  await goTo(page, 'Learn');
  await page.goBack();
  await eventually(() => savedIn(page)).toMatchObject([
    { origin: 'brought', state: { answer: 'fewest' } },
  ]);
  expect(await page.getByRole('button', { name: 'Undo', exact: true }).isEnabled()).toBe(false);
});

describe('a note', () => {
  it('that Oddgrid wrote goes with its question, and comes back with it', async () => {
    const state = withOwnNote(
      xorLifeState({ title: 'Mine' }),
      'The output is 9, but the count is 23.',
    );
    const page = await site.open(`#${await encodeLink(state)}`);
    await page.getByText(state.note).waitFor();
    await page.reload();
    await press(page, 'Step forward, +1');
    await eventually(() => decodeLink(page.url())).toEqual(xorLifeState({ title: 'Mine', k: 4n }));
    await press(page, 'Undo');
    await expectWork(page, state);
  });

  it('that a person wrote stays', async () => {
    const page = await site.open(`#${await encodeLink(withOwnNote(xorLifeState(), 'Ours'))}`);
    await press(page, 'Share');
    await page.getByLabel('Note').fill('Mine');
    await page.keyboard.press('Escape');
    await press(page, 'Step forward, +1');
    await expectCountIn(page, '15');
    expect(await workIn(page)).toMatchObject({ note: 'Mine' });
  });
});
