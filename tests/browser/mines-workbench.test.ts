import { describe, expect, test } from 'vitest';
import { encodeLink } from '../../web/links/index.ts';
import { grid, minesState } from '../links/states.ts';
import { noise } from '../support/arbitrary.ts';
import { flipsBetween, isValidAnswer, mineSum } from '../support/naive.ts';
import {
  A,
  B,
  boardOf,
  clickCell,
  expectNotice,
  expectSums,
  expectUnderB,
  figure,
  inputOf,
  mapOf,
  pictureOf,
  scoreOf,
  spoken,
  spotOf,
  unfold,
} from './mines-support.ts';
import {
  accessibilityFaults,
  dropFile,
  eventually,
  latest,
  paste,
  PHONE,
  touch,
  useSite,
} from './support/index.ts';
import { downloaded, press, STILL } from './xorlife-support.ts';

const site = useSite();

async function example(attributes = '', options = {}) {
  const page = await site.embed(figure(attributes), { ...STILL, ...options });
  await eventually(async () => (await latest(page))?.sumA).toBe(10);
  return page;
}

describe('editing', () => {
  test('a click flips a cell, a stroke paints, and each is one undo step', async () => {
    const page = await example();
    await clickCell(page, 'Map A', 1, 0);
    await expectSums(page, mineSum(['XX.X', 'X.X.']), mineSum(B));
    await page.mouse.move(...(await spotOf(boardOf(page, 'Map B'), 0, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await spotOf(boardOf(page, 'Map B'), 3, 1)), { steps: 4 });
    await page.mouse.up();
    expect(await mapOf(page, 'b')).toEqual(['X.X.', 'XXXX']);
    await press(page, 'Undo');
    expect([await mapOf(page, 'a'), await mapOf(page, 'b')]).toEqual([['XX.X', 'X.X.'], B]);
    await page.keyboard.press('Control+Z');
    await expectSums(page, 10, mineSum(B));
    await press(page, 'Redo');
    expect(await mapOf(page, 'a')).toEqual(['XX.X', 'X.X.']);
  });

  test('a tap flips a cell and a pinch does not, with B below A on a phone', async () => {
    const page = await example('', PHONE);
    const [a, b] = [boardOf(page, 'Map A'), boardOf(page, 'Map B')];
    expect((await b.boundingBox())!.x).toBe((await a.boundingBox())!.x);
    await page.touchscreen.tap(...(await spotOf(b, 3, 0)));
    await expectSums(page, 10, 10);
    const [left, middle, right] = await Promise.all([0, 1, 3].map((x) => spotOf(b, x, 1)));
    await touch(page, [left!, right!], [middle!, right!]);
    expect(await mapOf(page, 'b')).toEqual(['X.XX', '.X..']);
  });

  test('the keyboard edits, and the result is announced', async () => {
    const page = await example();
    await boardOf(page, 'Map B').focus();
    await page.keyboard.press('End');
    expect(await spoken(page)).toContain('Row 1, column 4: safe, 1 mine around');
    await page.keyboard.press('Space');
    await eventually(() => spoken(page)).toContain("A's sum is 10 and B's is 10");
    expect(await scoreOf(page, 'Difference')).toBe('0');
  });

  test('editing an answer makes it the reader’s own and leaves the input alone', async () => {
    const page = await example('answer="contest"');
    await expectUnderB(page, 'the contest answer');
    await clickCell(page, 'Map B', 1, 0);
    await expectUnderB(page, 'Wrong answer');
    expect(await page.getByRole('button', { pressed: true }).innerText()).toBe('Yours');
    expect(await mapOf(page, 'b')).toEqual(B);
    await press(page, 'Input');
    await expectUnderB(page, 'Edits change the input');
    await press(page, 'Yours');
    await expectSums(page, 10, mineSum(['..X.', '.X.X']));
  });

  test('an edit of a solver’s answer asks before it replaces the reader’s own', async () => {
    const page = await example();
    await press(page, 'Yours');
    await clickCell(page, 'Map B', 3, 0);
    await press(page, 'Contest');
    await expectUnderB(page, 'the contest answer');
    await clickCell(page, 'Map B', 1, 0);
    await expectNotice(page, 'would replace your own output');
    await press(page, 'Yours');
    await eventually(() => scoreOf(page, 'Flips')).toBe('1 of 4');
    await press(page, 'Replace it');
    await eventually(() => scoreOf(page, 'Flips')).toBe('3 of 4');
    await press(page, 'Undo');
    await eventually(() => scoreOf(page, 'Flips')).toBe('1 of 4');
  });

  test('a read-only figure can’t be changed, and a bare one has no controls', async () => {
    const page = await example('readonly controls="none"');
    await clickCell(page, 'Map B', 3, 0);
    await page.keyboard.press('Space');
    expect(await mapOf(page, 'b')).toEqual(B);
    expect(await page.getByRole('button').count()).toBe(0);
  });

  test('blank and random maps have the size and densities asked for', async () => {
    const page = await site.open('#mines');
    await unfold(page, 'Blank or random maps');
    await page.getByLabel('Rows').fill('5000');
    await press(page, 'Generate');
    await expectNotice(page, 'Rows must be a whole number from 1 to 4,096');
    await page.getByLabel('Rows').fill('3');
    await page.getByLabel('Columns').fill('4');
    await page.getByLabel('Mines in A').fill('100');
    await page.getByLabel('Mines in B').fill('0');
    await page.keyboard.press('Enter');
    expect(await mapOf(page, 'a')).toEqual(['XXXX', 'XXXX', 'XXXX']);
    expect(await mapOf(page, 'b')).toEqual(['....', '....', '....']);
    await page.getByLabel('Columns').fill('2');
    await press(page, 'Blank maps');
    expect(await mapOf(page, 'a')).toEqual(['..', '..', '..']);
  });
});

describe('attributes', () => {
  test.each([
    ['output', [A, B], [10, 10], '1 of 4'],
    ['a', [['XX.X', 'X.X.'], B], [mineSum(['XX.X', 'X.X.']), mineSum(B)], null],
    ['b', [A, ['X.XX', '.X..']], [10, 10], null],
    ['none', [A, B], [10, mineSum(B)], null],
  ] as const)('edits="%s" chooses what a tap changes', async (edits, maps, sums, flips) => {
    const page = await example(`controls="none" edits="${edits}"`);
    await clickCell(page, 'Map A', 1, 0);
    await clickCell(page, 'Map B', 3, 0);
    await expectSums(page, sums[0], sums[1]);
    expect([await mapOf(page, 'a'), await mapOf(page, 'b')]).toEqual(maps);
    if (flips) expect(await scoreOf(page, 'Flips')).toBe(flips);
    else expect(await page.locator('.score').innerText()).not.toContain('Flips');
  });

  test.each([
    ['map="a" a="X../..."', 'Map A', /^Sum of A\s+3$/],
    ['map="b" b=".X./..."', 'Map B', /^Sum of B\s+5$/],
    [
      'map="output" answer="fewest" a="X..X/X.X." b="X.X./.X.."',
      'Map B',
      /^Sum of B\s+10.*1 of 4$/s,
    ],
  ])('%s is a figure of one map', async (attributes, name, score) => {
    const page = await site.embed(`<oddgrid-mines ${attributes}></oddgrid-mines>`);
    await eventually(() => page.locator('.score').innerText()).toMatch(score);
    expect(await page.getByRole('application').count()).toBe(1);
    expect(await boardOf(page, name).isVisible()).toBe(true);
  });

  test('the element’s text is a contest input', async () => {
    const page = await site.embed(`<oddgrid-mines>\n${inputOf(A, B)}</oddgrid-mines>`);
    await expectSums(page, 10, mineSum(B));
  });

  test('a script can change the size one map at a time', async () => {
    const page = await example();
    await page.evaluate(() => (document.querySelector('oddgrid-mines')!.a = 'X../...'));
    await eventually(async () => (await latest(page, 'oddgrid-error'))?.code).toBe('bad-map');
    await page.evaluate(() => (document.querySelector('oddgrid-mines')!.b = '.X./...'));
    await expectSums(page, 3, 5);
  });
});

describe('answers', () => {
  test('the contest answer and the fewest are shown, and follow edits', async () => {
    const page = await example();
    await press(page, 'Contest');
    await expectUnderB(page, '3 flips: the contest answer');
    await press(page, 'Fewest');
    await expectUnderB(page, '1 flip: optimal');
    expect(await scoreOf(page, 'Flips')).toBe('1 of 4');
    await clickCell(page, 'Map A', 1, 0);
    const sum = mineSum(['XX.X', 'X.X.']);
    await expectSums(page, sum, sum);
  });

  test('input and output are copied and downloaded in the contest’s format', async () => {
    const page = await example('answer="fewest"');
    await unfold(page, 'Copy or download');
    await press(page, 'Copy the input');
    await expectNotice(page, 'Copied the input');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(inputOf(A, B));
    const output = String(await downloaded(page, 'Download the output'))
      .trim()
      .split('\n');
    expect([isValidAnswer(A, B, output), flipsBetween(B, output)]).toEqual([true, 1]);
  });
});

describe('pasting', () => {
  test('an input replaces both maps, says so, and can be undone', async () => {
    const page = await example();
    await dropFile(boardOf(page, 'Map A'), 'in.txt', '1 3\r\nX..\r\nX.X\r\n');
    await expectNotice(page, 'Read a 1×3 contest input: 1 mine in A, 2 in B.');
    await expectSums(page, 1, 2);
    await press(page, 'Undo');
    expect(await mapOf(page, 'a')).toEqual(A);
  });

  test.each([
    ['2 4\nX..X\nX.X.\nX.X\n.X..', /line 4/i],
    ['x = 2, y = 1\n2o!', /XorLife pattern/],
  ])('%j is refused with its cause: the work stays, and no verdict', async (text, cause) => {
    const page = await example();
    await boardOf(page, 'Map B').focus();
    await paste(page, 'X.XX\n.X..');
    await expectUnderB(page, 'Accepted');
    await paste(page, text);
    await expectNotice(page, cause);
    await expectUnderB(page, 'Edits change the input');
    expect([await mapOf(page, 'a'), await mapOf(page, 'b')]).toEqual([A, B]);
    await press(page, 'Yours');
    await expectUnderB(page, 'Accepted');
  });

  test('a second paste into the box replaces the first', async () => {
    const page = await example();
    await unfold(page, 'Paste input or output');
    await page.getByLabel('Contest input, or your output').focus();
    await paste(page, 'X.XX\n.X..\n');
    await expectUnderB(page, 'Accepted');
    await paste(page, '....\n....\n');
    await expectUnderB(page, "sum is 0, but A's sum is 10");
  });
});

test('Next flip says where it is and how far along, and goes both ways', async () => {
  const page = await example();
  const b = Array<string>(40).fill('.'.repeat(40));
  const output = b.map((row, y) => (y % 13 === 2 ? `${row.slice(0, y)}X${row.slice(y + 1)}` : row));
  await dropFile(boardOf(page, 'Map A'), 'both.txt', inputOf(b, b) + output.join('\n'));
  await press(page, 'Dismiss');
  for (const [name, place] of [
    ['Next flip', '1 of 3: row 3, column 3'],
    ['Next flip', '2 of 3: row 16, column 16'],
    ['Previous flip', '1 of 3: row 3, column 3'],
    ['Previous flip', '3 of 3: row 29, column 29'],
    ['Next flip', '1 of 3: row 3, column 3'],
  ] as const) {
    await press(page, name);
    expect(await page.locator('.tour').innerText()).toContain(place);
  }
  const camera = () =>
    page.evaluate(() => document.querySelector('oddgrid-mines')!.current!.camera);
  expect(await camera()).not.toBeNull();
  await press(page, 'Whole map');
  expect(await camera()).toBeNull();
});

test('a 1000×1000 pair zooms and pans as one, and is edited close up', async () => {
  // At this width the two canvases are the same size, so equal views are equal pictures.
  const page = await example('', { viewport: { width: 900, height: 800 } });
  const [a, b] = [boardOf(page, 'Map A'), boardOf(page, 'Map B')];
  const map = noise(1000, 1000, 4, 'X.', 0.2);
  const sum = mineSum(map);
  await dropFile(a, 'big.txt', inputOf(map, map));
  await expectSums(page, sum, sum);
  await press(page, 'Dismiss');
  const far = await pictureOf(a);

  // Too far out to aim, a click zooms in.
  await b.click();
  await b.click();
  expect(flipsBetween(map, await mapOf(page, 'b'))).toBe(0);
  await page.keyboard.down('Shift');
  await b.dragTo(b, { sourcePosition: { x: 50, y: 50 }, targetPosition: { x: 200, y: 120 } });
  await page.keyboard.up('Shift');
  await page.mouse.move(0, 0);
  const close = await pictureOf(a);
  expect(close === far).toBe(false);
  expect(close === (await pictureOf(b))).toBe(true);

  await b.click();
  const edited = await mapOf(page, 'b');
  expect(flipsBetween(map, edited)).toBe(1);
  await expectSums(page, sum, mineSum(edited));
});

test('the lesson works on the reader’s maps', async () => {
  const page = await example();
  await unfold(page, 'How it works');
  const numbers = () => page.locator('.lesson .foot strong').allInnerTexts();
  await eventually(numbers).toEqual(['10', '10', '5', '3', '8']);
  const [links, inverting] = [boardOf(page, '1. Count links'), boardOf(page, '2. Invert')];
  expect((await pictureOf(inverting)) === (await pictureOf(links))).toBe(false);
  await page.getByRole('button', { name: 'A', exact: true }).first().click();
  expect((await pictureOf(inverting)) === (await pictureOf(links))).toBe(true);
  await clickCell(page, 'Map A', 1, 0);
  const sum = String(mineSum(['XX.X', 'X.X.']));
  await eventually(numbers).toEqual([sum, sum, '6', '2', '8']);
});

test.each(['light', 'dark'] as const)('no view has a serious fault in %s', async (colorScheme) => {
  const views = ['', 'answer="fewest"', 'mode="game"', 'mode="game" layout="page"'];
  const page = await site.embed(views.map((view) => figure(view)).join(''), {
    colorScheme,
    viewport: { width: 1280, height: 4000 },
  });
  await eventually(() => page.locator('.stage').count()).toBe(views.length);
  await page.getByRole('button', { name: 'Yours' }).first().click();
  await page.mouse.click(...(await spotOf(boardOf(page, 'Map B').nth(2), 3, 0)));
  await page.locator('.foot', { hasText: 'Solved' }).waitFor();
  for (const summary of await page.locator('summary').all()) await summary.click();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test.each(['workbench', 'game'])('the %s fits 320 pixels', async (mode) => {
  const page = await example(`mode="${mode}"`, { ...PHONE, viewport: { width: 320, height: 700 } });
  for (const summary of await page.locator('summary').all()) await summary.click();
  const overflowing = await page
    .locator('.frame, .row, .choices, .score, .card')
    .evaluateAll((all: HTMLElement[]) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className),
    );
  expect(overflowing).toEqual([]);
});

test('a board that was panned and edited looks like one that is drawn afresh', async () => {
  const [a, b] = [noise(120, 120, 1, 'X.', 0.3), noise(120, 120, 2, 'X.', 0.3)];
  const stateAt = (skip: number, x: number, y: number, output: string[]) => {
    const cut = (map: string[]) =>
      grid(
        map
          .slice(skip)
          .map((row) => row.slice(skip))
          .join('/'),
      );
    const camera = { x: BigInt(x - skip) * 4096n, y: BigInt(y - skip) * 4096n, zoom: -4 };
    return encodeLink(minesState({ a: cut(a), b: cut(b), output: cut(output), camera }));
  };
  const page = await example();
  const pictureAfter = async (...links: string[]) => {
    for (const link of links) {
      await page.evaluate((state) => document.querySelector('oddgrid-mines')!.open(state), link);
      await pictureOf(boardOf(page, 'Map B'));
    }
    return pictureOf(boardOf(page, 'Map B'));
  };
  // Cutting off rows and columns that are out of sight moves every cell in the kept picture.
  const afresh = await pictureAfter(await stateAt(7, 64, 59, a));
  expect(await pictureAfter(await stateAt(0, 50, 50, b))).not.toBe(afresh);
  expect(await pictureAfter(await stateAt(0, 61, 57, b), await stateAt(0, 64, 59, a))).toBe(afresh);
});
