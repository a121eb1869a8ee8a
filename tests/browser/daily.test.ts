import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { decodeContent } from '../../web/links/index.ts';
import type { PuzzleSet } from '../../web/model/set.ts';
import { FROZEN_DAYS } from '../support/days.ts';
import { goTo, visitAgain } from './page-support.ts';
import { buttonOf, placeIn, setIn, solve } from './sets-support.ts';
import { copied, eventually, paste, useSite } from './support/index.ts';

const site = useSite();
const monday = (await decodeContent(FROZEN_DAYS['2027-01-04']!)) as PuzzleSet;

/** In Shanghai, whose date is ahead of UTC's each morning. */
const setClock = (page: Page, time: string) => page.clock.setFixedTime(`${time}+08:00`);

async function openAt(time: string, fragment: string) {
  const page = await site.open('icon.svg', { timezoneId: 'Asia/Shanghai' });
  await setClock(page, time);
  await page.evaluate(() => localStorage.setItem('oddgrid-days', '2027-01-02 2027-01-03'));
  await page.goto(site.server.url + fragment);
  return page;
}

async function solveFrom(page: Page, first: number) {
  for (const state of monday.puzzles.slice(first)) {
    await solve(page, state);
    await buttonOf(page, 'Next').click();
  }
}

it('Play leads to the reader’s own day, which midnight leaves in progress and counts', async () => {
  const page = await openAt('2027-01-04T00:30', '#mines/play');
  await page.getByText('2-day streak').waitFor();
  await page.getByRole('link', { name: 'Today’s puzzles' }).click();
  await solve(page, monday.puzzles[0]!);
  expect((await setIn(page)).puzzles).toEqual(monday.puzzles);
  expect(page.url()).toMatch(/#daily$/);

  await setClock(page, '2027-01-05T00:01');
  await page.reload();
  await placeIn(page).toEqual(['Daily puzzles, Jan 4, 2027 · Puzzle 1 of 3']);
  const next = await visitAgain(page);
  await placeIn(next).toEqual(['Daily puzzles, Jan 5, 2027 · Puzzle 1 of 3']);
  await buttonOf(next, 'Finish them').click();
  await buttonOf(next, 'Next').click();
  await solveFrom(next, 1);
  expect((await copied(next, 'Copy your result')).split('\n')).toEqual([
    'Oddgrid · Daily puzzles, Jan 4, 2027',
    'Solved 3 of 3',
    expect.stringMatching(/^🟩 1\. Find the seed: Solved\. \d+ hints\.$/),
    '🟩 2. Mine-Sweeper II: Solved in 2 flips. 2 hints.',
    '🟩 3. Predict the count: Solved. 1 try. No hints.',
    '3-day streak',
    `${site.server.url}#daily/2027-01-04`,
  ]);
  await next.getByRole('link', { name: 'Today’s puzzles' }).click();
  await placeIn(next).toEqual(['Daily puzzles, Jan 5, 2027 · Puzzle 1 of 3']);
  await goTo(next, 'Play');
  await next.getByText('3-day streak').waitFor();
});

it('a result’s link opens its own day later on, for practice', async () => {
  const page = await openAt('2027-01-05T12:00', '#daily/2027-01-04');
  await solveFrom(page, 0);
  expect(await copied(page, 'Copy your result')).not.toContain('streak');
  expect(await page.evaluate(() => localStorage.getItem('oddgrid-days'))).not.toContain('01-04');
  await buttonOf(page, 'Share').click();
  expect(await copied(page, 'Copy link')).toBe(`${site.server.url}#daily/2027-01-04`);
});

it('a date that no calendar has is refused', async () => {
  const page = await site.open('#daily/2027-02-30');
  await eventually(() => page.locator('.error').allTextContents()).toEqual([
    expect.stringContaining('names no day'),
  ]);
});

it('a result that is pasted on the page opens its day', async () => {
  const page = await openAt('2027-02-01T12:00', '#xorlife');
  await page.getByRole('application').first().click();
  await paste(page, 'Solved 3 of 3\nhttps://example.org/oddgrid/#daily/2027-01-04\n');
  await placeIn(page).toEqual(['Daily puzzles, Jan 4, 2027 · Puzzle 1 of 3']);
});
