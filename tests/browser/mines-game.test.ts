import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { minesState } from '../links/states.ts';
import { mineSum } from '../support/naive.ts';
import {
  A,
  B,
  boardOf,
  clickCell,
  expectSums,
  expectUnderB,
  figure,
  mapOf,
  pictureOf,
  scoreOf,
  spoken,
  spotOf,
} from './mines-support.ts';
import { events, eventually, figuresIn, latest, PHONE, useSite } from './support/index.ts';
import { press } from './xorlife-support.ts';

const site = useSite();

async function example(attributes = '', options = {}) {
  const page = await site.embed(figure(`mode="game" ${attributes}`), options);
  await eventually(() => scoreOf(page, 'Par')).toBe('1');
  await expectSums(page, 10, mineSum(B));
  return page;
}

async function tabTo(page: Page, name: string) {
  const target = page.getByRole('button', { name, exact: true }).or(boardOf(page, name));
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab');
    if (await target.and(page.locator(':focus')).count()) return;
  }
  throw new Error(`Tab never reached ${name}.`);
}

test('a flip is previewed, and the finish on par fires once', async () => {
  const page = await example();
  const board = boardOf(page, 'Map B');
  await page.mouse.move(...(await spotOf(board, 1, 0)));
  const change = mineSum(['XXX.', '.X..']) - mineSum(B);
  await expectUnderB(page, `changes the sum by ${String(change).replace('-', '−')}`);
  await page.mouse.move(...(await spotOf(board, 3, 0)));
  await expectUnderB(page, 'leaving it a match');
  expect(await scoreOf(page, 'Flips')).toBe('0 of 4');

  await clickCell(page, 'Map B', 3, 0);
  await expectUnderB(page, 'Solved in 1 flip: on par');
  await eventually(() => latest(page, 'oddgrid-solved')).toEqual({ flips: 1, par: 1 });
  await press(page, 'Undo');
  await expectSums(page, 10, mineSum(B));
  await press(page, 'Redo');
  await expectUnderB(page, 'Solved');
  expect(await events(page, 'oddgrid-solved')).toHaveLength(1);
  expect(await mapOf(page, 'b')).toEqual(B);
  await press(page, 'Restart');
  await eventually(() => scoreOf(page, 'Flips')).toBe('0 of 4');
  await clickCell(page, 'Map B', 3, 0);
  await eventually(() => spoken(page)).toContain('Solved');
  expect(await events(page, 'oddgrid-solved')).toHaveLength(1);
});

test('a shorter win is reported too, and a longer one is not', async () => {
  const page = await example();
  for (const [map, finish] of [
    ['.XX.\n.X.X', 'over par'],
    ['X.XX\n.X..', 'on par'],
    ['.XX.\n.X.X', 'over par'],
  ] as const) {
    await page.evaluate((text) => document.querySelector('oddgrid-mines')!.open(text), map);
    await eventually(() => spoken(page)).toContain(finish);
  }
  const wins = (await events(page, 'oddgrid-solved')).map(({ detail }) => detail);
  expect(wins).toEqual([3, 1].map((flips) => ({ flips, par: 1 })));
});

test('an author’s game offers no answers, even after it is moved', async () => {
  const page = await example();
  await clickCell(page, 'Map B', 0, 0);
  await page.evaluate(() => document.body.append(document.querySelector('oddgrid-mines')!));
  await eventually(() => scoreOf(page, 'Flips')).toBe('1 of 4');
  expect(await page.getByText(/Open in the workbench|How it works/).count()).toBe(0);
});

test('an embedded game offers new ones, and the way back', async () => {
  const page = await example();
  const mapB = () => page.evaluate(() => document.querySelector('oddgrid-mines')!.b);
  const authors = await mapB();
  await press(page, 'Easy');
  await eventually(mapB).not.toBe(authors);
  await press(page, 'Back to the first puzzle');
  await eventually(mapB).toBe(authors);
});

test('an embedded workbench’s own game leads back to it', async () => {
  const page = await site.embed(figure());
  await press(page, 'Play these maps');
  await press(page, 'Open in Explore');
  await expectUnderB(page, 'Edits change the input');
});

test('on a phone the first tap previews and the second flips', async () => {
  const page = await example('', PHONE);
  const spot = await spotOf(boardOf(page, 'Map B'), 3, 0);
  await page.touchscreen.tap(...spot);
  await expectUnderB(page, 'leaving it a match');
  expect(await scoreOf(page, 'Flips')).toBe('0 of 4');
  await page.touchscreen.tap(...spot);
  await expectUnderB(page, 'Solved');
});

test('a click that slips still flips, and does not move the board', async () => {
  const page = await example();
  const before = await pictureOf(boardOf(page, 'Map A'));
  const [x, y] = await spotOf(boardOf(page, 'Map B'), 3, 0);
  await page.mouse.move(x - 8, y);
  await page.mouse.down();
  await page.mouse.move(x + 8, y, { steps: 4 });
  await page.mouse.up();
  await expectUnderB(page, 'Solved');
  expect(await pictureOf(boardOf(page, 'Map A'))).toBe(before);
});

test('the right sum past the allowance is no finish, and hints lead back', async () => {
  const page = await example();
  await page.evaluate((a) => document.querySelector('oddgrid-mines')!.open(a), A.join('\n'));
  await expectUnderB(page, 'more flips than the allowance');
  expect(await events(page, 'oddgrid-solved')).toEqual([]);
  for (let flips = 5; !(await latest(page, 'oddgrid-solved')); flips--) {
    await press(page, 'Hint');
    await expectUnderB(page, 'Hint: flip');
    await page.keyboard.press('Space');
    await eventually(() => spoken(page)).toMatch(/Solved|A's sum/);
    expect(flips).toBeGreaterThan(0);
  }
});

test('maps that are equal already are not a win', async () => {
  const page = await site.embed(figure('mode="game"', A, A));
  await expectUnderB(page, 'equal already');
  await eventually(() => scoreOf(page, 'Par')).toBe('0');
  await page.evaluate(() => document.querySelector('oddgrid-mines')!.open('X..X\n.X.X'));
  await eventually(() => spoken(page)).toContain('equal already');
  expect(await events(page, 'oddgrid-solved')).toEqual([]);
});

test('a friend’s puzzle comes back after new ones, with its heading and position', async () => {
  const page = await site.open(
    `#${await encodeLink(minesState({ mode: 'game', title: 'Try this' }))}`,
  );
  await boardOf(page, 'Map B').press('Space');
  for (const [difficulty, side] of Object.entries({ Easy: 5, Medium: 7, Hard: 9 })) {
    await press(page, difficulty);
    await eventually(() => mapOf(page, 'a')).toHaveLength(side);
  }
  await press(page, 'Back to the first puzzle');
  await expectSums(page, 10, mineSum(['..X.', '.X..']));
  expect(await figuresIn(page).locator('.caption').innerText()).toBe('Try this');
});

test('someone plays the mine game through by keyboard alone', async () => {
  const page = await site.open('#mines');
  await eventually(() => latest(page)).toBeDefined();
  await tabTo(page, 'Play these maps');
  await page.keyboard.press('Enter');
  await tabTo(page, 'Medium');
  await page.keyboard.press('Enter');
  await eventually(() => mapOf(page, 'a')).toHaveLength(7);
  await eventually(() => scoreOf(page, 'Par')).toMatch(/^\d$/);
  const par = Number(await scoreOf(page, 'Par'));

  // A move of their own, heard before it is made, then taken back.
  await tabTo(page, 'Map B');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  expect(await spoken(page)).toMatch(/^Row 2, column 2: .*This flip changes the sum by/);
  await page.keyboard.press('Space');
  await eventually(() => spoken(page)).toContain('1 of 24 flips');
  await page.keyboard.press('Control+Z');
  await eventually(() => spoken(page)).toContain('0 of 24 flips');

  for (let flips = 1; flips <= par; flips++) {
    await tabTo(page, 'Hint');
    await page.keyboard.press('Enter');
    await eventually(() => spoken(page)).toMatch(/^Hint: flip row \d, column \d/);
    await page.keyboard.press('Space');
    await eventually(() => scoreOf(page, 'Flips')).toBe(`${flips} of 24`);
  }
  await eventually(() => spoken(page)).toBe(`Solved in ${par} flips: on par.`);
  expect(await latest(page, 'oddgrid-solved')).toEqual({ flips: par, par });
});
