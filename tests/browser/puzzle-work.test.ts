import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import type { PuzzleState } from '../../web/model/state.ts';
import { grid, minesState, xorLifeState } from '../links/states.ts';
import { B, boardOf, expectUnderB, figure, mapOf, scoreOf } from './mines-support.ts';
import { events, eventually, expectCountIn, figuresIn, PHONE, useSite } from './support/index.ts';
import { press, property } from './xorlife-support.ts';

const site = useSite();

const MINES = minesState({ mode: 'game' });
const PREDICT = xorLifeState({ mode: 'predict', title: 'From a friend' });
/** One cell after one step. */
const FIND_SEED = xorLifeState({ mode: 'find-seed', cells: grid('.o./ooo/.o.'), k: 1n });

const visit = async (state: PuzzleState, options = {}) =>
  site.open(`#${await encodeLink(state)}`, options);
const seedScore = (page: Page) => page.locator('oddgrid-xorlife .score');
const countVerdict = (page: Page) => page.locator('.verdict').innerText();

async function flipTheAnswer(page: Page) {
  await boardOf(page, 'Map B').press('End');
  await page.keyboard.press('Space');
}

async function guess(page: Page, text: string) {
  await page.getByLabel('Your answer').fill(text);
  await page.keyboard.press('Enter');
}

async function drawTheSeed(page: Page) {
  await eventually(() => seedScore(page).innerText()).toContain('missing');
  await boardOf(page, 'Your seed').press('Space');
}

describe('a reload keeps', () => {
  test('the flips under Yours while Input is shown', async () => {
    const page = await visit(minesState());
    await press(page, 'Yours');
    await flipTheAnswer(page);
    await press(page, 'Input');
    await page.reload();
    await expectUnderB(page, 'Edits change the input');
    await press(page, 'Yours');
    await expectUnderB(page, 'Accepted');
  });

  test('the way back from new games to the maps that were built', async () => {
    const page = await visit(minesState());
    await press(page, 'Play these maps');
    await press(page, 'Easy');
    await eventually(() => mapOf(page, 'a')).toHaveLength(5);
    await page.reload();
    await press(page, 'Back to the first puzzle');
    expect(await mapOf(page, 'b')).toEqual(B);
  });

  test('a guess, its verdict, the hints, and the way back to a friend’s puzzle', async () => {
    const page = await visit(PREDICT);
    await guess(page, '20');
    await press(page, 'Hint');
    await page.getByLabel('Your answer').fill('2');
    await press(page, 'Easy');
    await eventually(() => property(page, 'k')).not.toBe('3');
    await page.reload();
    await press(page, 'Back to the first puzzle');
    await page.reload();
    await eventually(() => countVerdict(page)).toBe('20 is too low.');
    await eventually(() => page.locator('.steps li').count()).toBe(1);
    expect(await page.getByLabel('Your answer').inputValue()).toBe('2');
    expect(await page.locator('oddgrid-xorlife .caption').innerText()).toBe('From a friend');
  });

  test('a reveal from becoming a win, even when the seed is drawn again', async () => {
    const page = await visit(FIND_SEED);
    await eventually(() => seedScore(page).innerText()).toContain('missing');
    await press(page, 'Reveal');
    await page.reload();
    await eventually(() => seedScore(page).innerText()).toBe('This is the seed.');
    await press(page, 'Clear your seed');
    await drawTheSeed(page);
    await eventually(() => seedScore(page).innerText()).toBe('This is the seed.');
    expect(await events(page, 'oddgrid-solved')).toEqual([]);
  });
});

test('seeing the answer in the explorer counts as a reveal', async () => {
  const page = await visit(PREDICT);
  await press(page, 'See the answer in the explorer');
  await expectCountIn(page, '23');
  await page.goBack();
  await eventually(() => countVerdict(page)).toBe('The answer is 23 live cells.');
});

test.each([
  ['Mine-Sweeper II', MINES, flipTheAnswer, 'Solved in 1 flip: on par.'],
  ['Find the seed', FIND_SEED, drawTheSeed, 'Found the seed at K = 1.'],
  ['Predict the count', PREDICT, (page: Page) => guess(page, '23'), 'Right at the first try.'],
])('a win at %s is copied with the unsolved puzzle', async (name, puzzle, win, outcome) => {
  const page = await visit(puzzle);
  await page.getByRole('button', { name: 'Hint' }).waitFor();
  expect(await page.getByRole('button', { name: 'Copy your result' }).count()).toBe(0);
  await win(page);
  await eventually(() => events(page, 'oddgrid-solved')).toHaveLength(1);
  await page.reload();
  await press(page, 'Copy your result');
  await page.getByText('Copied your result').waitFor();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  const [address, link] = lines.pop()!.split('#');
  expect(lines).toEqual([`Oddgrid · ${name}`, outcome, 'No hints.']);
  expect([address, await decodeLink(link!)]).toEqual([site.server.url, puzzle]);
  expect(await events(page, 'oddgrid-solved')).toEqual([]);
});

test('an embed’s result links to its site', async () => {
  const page = await site.embed(figure('mode="game" site="full/"'));
  await flipTheAnswer(page);
  await press(page, 'Copy your result');
  await page.getByText('Copied your result').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/full\/#og1-\w+$/);
});

test.each(['find-seed', 'predict', 'mines-game'])('the released %s link plays', async (name) => {
  const file = new URL(`../fixtures/links/v1-${name}.oddgrid`, import.meta.url);
  const page = await site.open(`#${readFileSync(file, 'utf8').trim()}`);
  if (name === 'mines-game') {
    await press(page, 'Hint');
    return expectUnderB(page, 'Hint: flip');
  }
  if (name === 'find-seed')
    await eventually(() => seedScore(page).innerText()).toContain('missing');
  await press(page, 'Hint');
  await page.locator('.steps li').waitFor();
  await press(page, 'Reveal');
  await page.locator('.triumph').waitFor();
});

describe('on a small phone', () => {
  const SMALL = { ...PHONE, viewport: { width: 360, height: 480 } };
  async function isInView(part: Locator) {
    const { y, height } = (await part.boundingBox())!;
    return y > -1 && y + height < SMALL.viewport.height + 1;
  }
  const scrollTo = (part: Locator, block: ScrollLogicalPosition) =>
    part.evaluate((element, to) => element.scrollIntoView({ block: to }), block);

  test('the game is on the first screen, and its score and verdict follow the board', async () => {
    const page = await site.open('#mines', SMALL);
    expect(await isInView(page.getByRole('button', { name: 'Play these maps' }))).toBe(true);
    await press(page, 'Play these maps');
    await eventually(() => scoreOf(page, 'Par')).toMatch(/\d/);
    for (const block of ['start', 'end'] as const) {
      await scrollTo(boardOf(page, 'Map B'), block);
      expect(await isInView(figuresIn(page).locator('.score'))).toBe(true);
      expect(await isInView(page.locator('.stage .foot').last())).toBe(true);
    }
  });

  test('the score stays in view while a seed is drawn', async () => {
    const page = await visit(FIND_SEED, SMALL);
    await eventually(() => seedScore(page).innerText()).toContain('missing');
    for (const block of ['start', 'end'] as const) {
      await scrollTo(boardOf(page, 'Your seed'), block);
      expect(await isInView(seedScore(page))).toBe(true);
    }
  });
});
