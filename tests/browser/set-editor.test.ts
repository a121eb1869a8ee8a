import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { decodeContent, encodeLink } from '../../web/links/index.ts';
import type { PuzzleSet } from '../../web/model/set.ts';
import { FIND_SEED, GAME, LESSON, PREDICT } from '../links/sets.ts';
import { xorLifeState } from '../links/states.ts';
import { blockStorage, openRecent, speak, visitAgain } from './page-support.ts';
import { buttonOf, placeIn, solve } from './sets-support.ts';
import {
  accessibilityFaults,
  copied,
  eventually,
  useSite,
  type OpenOptions,
} from './support/index.ts';

const site = useSite();

const rowsIn = (page: Page) => eventually(() => page.locator('.set-editor li').count());
/** The address follows the editor. */
const addressIn = (page: Page) => eventually(() => decodeContent(page.url()).catch(() => null));
const errorIn = (page: Page) =>
  eventually(() => page.locator('.set-view .error').allTextContents());

async function addLinks(page: Page, text: string) {
  await page.getByLabel('Links to puzzles or sets').fill(text);
  await page.keyboard.press('Enter');
}

async function withLesson(options?: OpenOptions) {
  const page = await site.open('#set', options);
  await addLinks(page, await encodeLink(LESSON));
  await addressIn(page).toEqual(LESSON);
  return page;
}

it('Play adds its puzzle untried and only once, also from another tab', async () => {
  const page = await site.open(`#${await encodeLink(PREDICT)}`);
  await buttonOf(page, 'Reveal').click();
  await buttonOf(page, 'Add to a set').click();
  await page.getByText('Added. Your set has 1 puzzle.').waitFor();
  await buttonOf(page, 'Add to a set').click();
  await page.getByText('Your set has this already.').waitFor();
  await page.getByRole('link', { name: 'Your set' }).click();
  await rowsIn(page).toBe(1);

  const other = await visitAgain(page, `#${await encodeLink(GAME)}`);
  await buttonOf(other, 'Add to a set').click();
  await rowsIn(page).toBe(2);
  await page.getByLabel('Title', { exact: true }).fill('Both');
  await buttonOf(page, 'Share the set').click();
  const set = { title: 'Both', note: '', help: 'reveal', puzzles: [PREDICT, GAME], at: 0 };
  expect(await decodeContent(await copied(page, 'Copy link'))).toEqual(set);
});

it('reorders, retitles, removes and restores, by keyboard too, and keeps it all', async () => {
  const page = await withLesson();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Title of puzzle 1').pressSequentially('First <b>');
  await buttonOf(page, 'Move puzzle 1 down').click();
  await page.keyboard.press('Enter');
  await buttonOf(page, 'Remove puzzle 1').click();
  await buttonOf(page, 'Remove puzzle 1').click();
  await buttonOf(page, 'Undo').click();
  await page.getByLabel('Help for players').selectOption('none');
  await page.getByLabel('Note').fill('New');
  await page.reload();
  const puzzles = [FIND_SEED, { ...PREDICT, title: 'First <b>' }];
  await addressIn(page).toEqual({ ...LESSON, note: 'New', help: 'none', puzzles });
  await speak(page, 'zh-Hans');
  expect(await page.getByLabel('第 2 题的标题').inputValue()).toBe('First <b>');
  await rowsIn(await visitAgain(page, '#set')).toBe(2);
});

it('fills at random by kind and level, and names what it refuses', async () => {
  const page = await site.open('#set');
  const addRandom = async (count: string) => {
    await page.getByLabel('How many').fill(count);
    await buttonOf(page, 'Add at random').click();
  };
  await buttonOf(page, 'Share').click();
  await errorIn(page).toEqual(['Add a puzzle to the set first.']);
  await addRandom('two');
  await errorIn(page).toEqual(['How many must be a whole number from 1 to 50.']);
  await page.getByLabel('Kind').selectOption('Mine-Sweeper II');
  await page.getByLabel('Level').selectOption('Medium');
  await addRandom('2');
  const game = { mode: 'game', a: { width: 7 } };
  await addressIn(page).toMatchObject({ puzzles: [game, game] });
  await addRandom('49');
  await errorIn(page).toEqual(['A set can hold at most 50 puzzles.']);
  await addLinks(page, `${await encodeLink(GAME)} ${await encodeLink(xorLifeState())}`);
  await errorIn(page).toEqual([expect.stringMatching(/^Link 2: This link sets no puzzle/)]);
  await rowsIn(page).toBe(2);
});

it('tries a puzzle as players get it, and keeps nothing of the try', async () => {
  const page = await withLesson();
  await buttonOf(page, 'Try puzzle 2').click();
  await placeIn(page).toEqual(['Lesson 1 · Puzzle 2 of 3 · One flip']);
  await solve(page, GAME);
  await buttonOf(page, 'Close').click();
  const player = await visitAgain(page, `#${await encodeLink(LESSON)}`);
  await placeIn(player).toEqual(['Lesson 1 · Puzzle 1 of 3']);
  expect(await player.locator('.steps .solved').count()).toBe(0);
});

it('prints the answers apart, and the worksheet again after them', async () => {
  const page = await withLesson({ before: () => void (window.print = () => {}) });
  const paper = () => eventually(() => page.locator('.paper').textContent());
  await buttonOf(page, 'Print answers').click();
  await paper().toMatch(/^Answers: Lesson 1.*23 live cells.*Par is 1 flip/);
  await page.pdf();
  await page.pdf();
  await paper().toMatch(/^Lesson 1Due on Friday.*How many will be live.*Sum of A = 10/);
  await paper().not.toMatch(/23|Par is/);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('header, button').filter({ visible: true }).count()).toBe(0);
});

it('a new set leaves the last in Recent', async () => {
  const page = await withLesson();
  await page.getByRole('link', { name: 'Start a new set' }).click();
  await rowsIn(page).toBe(0);
  await (await openRecent(page)).filter({ hasText: 'Your set, 3 puzzles' }).click();
  await rowsIn(page).toBe(3);
  expect(((await decodeContent(page.url())) as PuzzleSet).title).toBe('Lesson 1');
});

it('without storage, the address keeps the set through a reload', async () => {
  const page = await withLesson({ before: blockStorage });
  await page.reload();
  await rowsIn(page).toBe(3);
});
