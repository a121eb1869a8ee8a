import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { countAlive, rewind } from '../../web/library/index.ts';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import { xorLifeState } from '../links/states.ts';
import { workIn } from './page-support.ts';
import { accessibilityFaults, events, eventually, latest, useSite } from './support/index.ts';
import { press, property, unfold } from './xorlife-support.ts';

const site = useSite();
const embed = (attributes: string, options = {}) =>
  site.embed(`<oddgrid-xorlife ${attributes}></oddgrid-xorlife>`, options);
const score = (page: Page) => page.locator('oddgrid-xorlife .score').textContent();
const steps = (page: Page) => page.locator('.steps li');
const solved = async (page: Page) => (await events(page, 'oddgrid-solved')).length;

describe('find the seed', () => {
  const PUZZLE = 'mode="find-seed" pattern="oo/o." k="3"';

  it('in an embed, offers another puzzle but not the answer to this one', async () => {
    const page = await embed(PUZZLE);
    await eventually(() => score(page)).toMatch(/23 missing/);
    expect(await page.getByText('See the answer in the explorer').count()).toBe(0);
    const target = await property(page, 'target');
    await press(page, 'Medium');
    await eventually(() => property(page, 'target')).not.toBe(target);
  });

  it('lays the attempt over the target, and finishes when they agree', async () => {
    const page = await embed(PUZZLE);
    await eventually(() => score(page)).toMatch(/0 matched 23 missing 0 extra/);
    await page.getByRole('application', { name: /^Your seed/ }).press('Space');
    await eventually(() => score(page)).toMatch(/^[1-9]\d* matched \d+ missing [1-9]\d* extra/);
    for (const key of ['ArrowRight', 'Space', 'ArrowLeft', 'ArrowDown', 'Space']) {
      await page.keyboard.press(key);
    }
    await eventually(() => score(page)).toContain('Solved');
    await press(page, 'Undo');
    await eventually(() => score(page)).toContain('missing');
    await press(page, 'Redo');
    await eventually(() => score(page)).toContain('Solved');
    expect(await solved(page)).toBe(1);
  });

  it('teaches the ideas, then gives cells, and keeps the seed out of the link', async () => {
    const page = await embed(PUZZLE);
    await eventually(() => score(page)).toContain('23 missing');
    for (const idea of ['17 copies of the seed', 'The outline']) {
      await press(page, 'Hint');
      expect(await steps(page).last().innerText()).toContain(idea);
    }
    expect(await score(page)).toContain('23 missing');
    for (let hint = 0; hint < 3; hint++) await press(page, 'Hint');
    await eventually(() => latest(page, 'oddgrid-solved')).toEqual({ hints: 5 });
    const link = await page.evaluate(() => document.querySelector('oddgrid-xorlife')!.link());
    expect(await decodeLink(link)).toMatchObject({ attempt: null, cells: { width: 8, height: 8 } });
  });

  it('does not count a reveal as solving', async () => {
    const page = await embed(PUZZLE);
    await eventually(() => score(page)).toContain('23 missing');
    await press(page, 'Reveal');
    await eventually(() => score(page)).toBe('This is the seed.');
    expect(await solved(page)).toBe(0);
  });

  it('works under a lopsided rule', async () => {
    const page = await embed('mode="find-seed" pattern=".o/oo" k="5" rule="001/001/010"');
    await eventually(() => score(page)).toContain('missing');
    for (let hint = 0; hint < 6; hint++) await press(page, 'Hint');
    await eventually(() => solved(page)).toBe(1);
  });

  it('says so when no seed grows into the target', async () => {
    const page = await embed('target="oo/o." k="1"');
    await eventually(async () => (await latest(page, 'oddgrid-error'))?.message).toMatch(/No seed/);
  });

  it('refuses a generation too wide to play', async () => {
    const page = await embed('mode="find-seed" pattern="o" k="3000" rule="000/111/000"');
    await eventually(() => latest(page, 'oddgrid-error')).toMatchObject({
      code: 'limit',
      message: expect.stringContaining('at most 4,096 cells on a side') as string,
    });
  });

  it.each(['Easy', 'Medium', 'Hard'])('generates a puzzle with a seed: %s', async (name) => {
    const page = await site.open('#xorlife/play');
    await eventually(() => score(page)).toMatch(/^0 matched [1-9]/);
    const first = await workIn(page);
    await press(page, name);
    await eventually(() => workIn(page)).not.toEqual(first);
    await eventually(() => score(page)).toMatch(/^0 matched [1-9]/);
    const [target, k] = [await property(page, 'target'), await property(page, 'k')];
    expect(await rewind(target, k, { rule: await property(page, 'rule') })).not.toBeNull();
  });
});

describe('predict the count', () => {
  const guess = async (page: Page, text: string) => {
    await page.getByLabel('Your answer').fill(text);
    await page.keyboard.press('Enter');
  };
  const verdict = (page: Page) => page.locator('.verdict').textContent();

  it('tells high from low, exactly, and hides the count until then', async () => {
    const page = await embed('mode="predict" pattern="o" k="2^60-1"');
    await guess(page, '1691745099686169426880839820725050');
    await eventually(() => verdict(page)).toContain('too high');
    await guess(page, 'many');
    await eventually(() => verdict(page)).toContain('whole number');
    expect(await events(page, 'oddgrid-result')).toEqual([]);
    await guess(page, '1691745099686169426880839820725049');
    await eventually(() => solved(page)).toBe(1);
  });

  it('hints at the reasoning, and Reveal finishes it with no win', async () => {
    const page = await embed('mode="predict" pattern="oo/o." k="67"');
    for (let taken = 1; taken <= 4; taken++) {
      await press(page, 'Hint');
      await eventually(() => steps(page).count()).toBe(taken);
    }
    expect(await page.getByRole('button', { name: 'Hint' }).isDisabled()).toBe(true);
    expect((await steps(page).allInnerTexts()).join()).not.toMatch(/115|23/);
    await press(page, 'Reveal');
    await eventually(() => steps(page).last().innerText()).toContain('5 × 23 = 115');
    await page.getByLabel('Your answer').press('Enter');
    expect(await verdict(page)).toBe('The answer is 115 live cells.');
    expect(await solved(page)).toBe(0);
  });

  it('drops the verdict when a script changes the question', async () => {
    const page = await embed('mode="predict" pattern="oo/o." k="3"');
    await guess(page, '23');
    await eventually(() => verdict(page)).toContain('Right');
    await page.evaluate(() => (document.querySelector('oddgrid-xorlife')!.k = 4n));
    await eventually(() => verdict(page)).toBe('');
  });

  it('asks for a smaller K when the picture would be too large to find a seed from', async () => {
    const page = await site.open('#xorlife');
    await unfold(page, 'Make a puzzle');
    await page.getByRole('group', { name: 'Find the seed' }).getByText('From this seed').click();
    await page.getByText('at most 4,096 cells on a side. Choose a smaller K.').first().waitFor();
  });

  it('is generated, or made of the current seed and K', async () => {
    const page = await site.open(`#${await encodeLink(xorLifeState())}`);
    await unfold(page, 'Make a puzzle');
    await page.getByRole('group', { name: 'Predict' }).getByText('From this seed').click();
    await guess(page, '23');
    await eventually(() => solved(page)).toBe(1);
    await press(page, 'Hard');
    await eventually(() => property(page, 'k')).not.toBe('3');
    const count = await countAlive(await property(page, 'pattern'), await property(page, 'k'));
    await guess(page, String(count));
    await eventually(() => solved(page)).toBe(2);
  });
});

it.each([
  ['find-seed', 'light'],
  ['find-seed', 'dark'],
  ['predict', 'light'],
  ['predict', 'dark'],
])('%s is accessible, %s', async (mode, colorScheme) => {
  const page = await embed(`mode="${mode}" pattern="oo/o." k="3" layout="page"`, { colorScheme });
  await page.getByRole('button', { name: 'Reveal' }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});
