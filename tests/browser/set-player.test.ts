import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { decodeContent, encodeLink } from '../../web/links/index.ts';
import type { PuzzleSet } from '../../web/model/set.ts';
import { FIND_SEED, GAME, LESSON, PREDICT } from '../links/sets.ts';
import { minesState, noise } from '../links/states.ts';
import { blockStorage, openRecent, speak, visitAgain } from './page-support.ts';
import { buttonOf, placeIn, setIn, SMALL_PHONE, solve } from './sets-support.ts';
import {
  accessibilityFaults,
  copied,
  events,
  eventually,
  latest,
  paste,
  recipes,
  useSite,
} from './support/index.ts';

const site = useSite();
const lesson = await encodeLink(LESSON);
const open = async (set: PuzzleSet, options = {}) =>
  site.open(`#${await encodeLink(set)}`, options);
const step = (page: Page, number: number) =>
  page.getByRole('button', { name: new RegExp(`^${number}\\. `) }).first();

describe('a set in the page', () => {
  it('is played through a skip, a reload and a new visit, to a result with no answer in it', async () => {
    const page = await open(LESSON);
    await placeIn(page).toEqual(['Lesson 1 · Puzzle 1 of 3']);
    await page.getByRole('textbox').fill('20');
    await page.keyboard.press('Enter');
    await page.getByText('20 is too low.').waitFor();
    await buttonOf(page, 'Skip').click();
    await solve(page, GAME);
    await page.reload();
    await placeIn(page).toEqual(['Lesson 1 · Puzzle 2 of 3 · One flip']);
    await buttonOf(page, 'Next').click();
    await page.locator('.score .missing').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await step(page, 1).click();
    await solve(page, PREDICT);
    await buttonOf(page, 'Next').click();
    await placeIn(page).toEqual(['Lesson 1 · Puzzle 3 of 3']);
    await buttonOf(page, 'Skip').click();
    const again = await visitAgain(page, `#${lesson}`);
    const lines = (await copied(again, 'Copy your result')).split('\n');
    expect(await decodeContent(lines.pop()!)).toEqual(LESSON);
    expect(lines).toEqual([
      'Oddgrid · Lesson 1',
      'Solved 2 of 3',
      '🟩 1. Predict the count: Solved. 2 tries. No hints.',
      '🟩 2. One flip: Solved in 1 flip. 1 hint.',
      '⬜ 3. Find the seed: Not solved.',
    ]);
    expect(await accessibilityFaults(again)).toEqual([]);

    await buttonOf(again, 'Start again').click();
    await placeIn(page).toEqual(['Lesson 1 · Puzzle 1 of 3']);
    expect(await page.locator('.steps .solved').count()).toBe(0);
    await buttonOf(again, 'Undo').click();
    await speak(again, 'zh-Hans');
    await again.getByText('3 题中完成 2 题').waitFor();
  });

  it.each([
    ['reveal', ['Hint', 'Reveal']],
    ['hints', ['Hint']],
    ['none', []],
  ] as const)('with the help %s offers %j, and no other way to an answer', async (help, names) => {
    const page = await open({ ...LESSON, help });
    for (const [index, ready] of ['.predict', '.game', '.find-seed'].entries()) {
      await step(page, index + 1).click();
      const buttons = page.locator(`${ready} button`).filter({ visible: true, hasText: /./ });
      await page.locator(ready).waitFor();
      const own = [['Check'], ['Restart'], []][index]!;
      expect(await buttons.allTextContents()).toEqual([
        ...own,
        ...names.slice(0, index === 1 ? 1 : 2),
      ]);
    }
  });

  it('tells a reveal from a win', async () => {
    const page = await open({ ...LESSON, help: 'reveal', puzzles: [PREDICT] });
    await buttonOf(page, 'Reveal').click();
    await buttonOf(page, 'Next').click();
    expect(await copied(page, 'Copy your result')).toContain(
      '0 of 1\n⬜ 1. Predict the count: Revealed.\n',
    );
  });

  it('opens from a paste, outlasts another paste, and is in Recent', async () => {
    const page = await site.open();
    await page.locator('[part=count]').waitFor();
    await paste(page, `Homework: ${site.server.url}#${lesson}`);
    await solve(page, PREDICT);
    await buttonOf(page, 'Hint').focus();
    await paste(page, 'ooo');
    await page.getByRole('textbox', { name: 'Generation K' }).waitFor();
    await (await openRecent(page)).filter({ hasText: 'Solved 1 of 3' }).click();
    await page.getByText('Right! 23 live cells.').waitFor();
    expect(await page.title()).toBe('Lesson 1 · Oddgrid');
  });

  it('says that its link is damaged', async () => {
    const page = await site.open(`#${lesson.slice(0, -9)}`);
    expect(await page.locator('.notice.error').textContent()).toMatch(/link is damaged/);
  });

  it('is played without storage, and says that a reload will lose it', async () => {
    const page = await open(LESSON, { before: blockStorage });
    await page.getByText(/storage is blocked or full, so a reload/).waitFor();
    await solve(page, PREDICT);
    await page.getByRole('link', { name: 'Explore' }).click();
    await page.getByRole('textbox', { name: 'Generation K' }).waitFor();
    await page.goBack();
    expect(await page.locator('.triumph').textContent()).toBe('Right! 23 live cells.');
  });

  it('has the steps, target, board and verdict in sight on a phone', async () => {
    const hard = minesState({ mode: 'game', a: noise(9, 9, 'a'), b: noise(9, 9, 'b') });
    const page = await open({ ...LESSON, puzzles: [FIND_SEED, hard] }, SMALL_PHONE);
    const bottomOf = (selector: string) =>
      eventually(() =>
        page.locator(selector).evaluate((part) => part.getBoundingClientRect().bottom + scrollY),
      );
    await bottomOf('.your-seed').toBeLessThanOrEqual(664);
    await buttonOf(page, 'Skip').tap();
    await bottomOf('.game .stage').toBeLessThanOrEqual(664);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

describe('an embedded set', () => {
  const embed = async (set: PuzzleSet) =>
    site.embed(`<oddgrid-set id="set" state="${await encodeLink(set)}"></oddgrid-set>`);

  it('fires an event for each puzzle, and one at the end, and stores nothing', async () => {
    const page = await embed(LESSON);
    await page.evaluate(() =>
      addEventListener('oddgrid-finished', ({ detail }) =>
        document.body.append(
          Object.assign(document.createElement('output'), { value: JSON.stringify(detail) }),
        ),
      ),
    );
    for (const state of LESSON.puzzles) {
      await solve(page, state);
      await buttonOf(page, 'Next').click();
    }
    const solved = await events(page, 'oddgrid-solved');
    expect(solved.map(({ id, detail }) => [id, detail])).toEqual([
      ['set', { index: 0, hints: 0, tries: 1 }],
      ['set', { index: 1, hints: 1, flips: 1, par: 1 }],
      ['set', { index: 2, hints: expect.any(Number) as number }],
    ]);
    expect(
      (await page.locator('output').allTextContents()).map((text): unknown => JSON.parse(text)),
    ).toMatchObject([
      {
        results: [
          { solved: true, revealed: false, tries: 1 },
          { flips: 1, hints: 1 },
          { solved: true },
        ],
      },
    ]);
    expect(
      await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]),
    ).toEqual([0, []]);
  });

  it('keeps its puzzle through a paste, and its progress through a move and a language', async () => {
    const page = await embed(LESSON);
    await solve(page, PREDICT);
    await buttonOf(page, 'Hint').focus();
    await paste(page, 'ooo');
    await page.evaluate(() => {
      document.body.append(document.querySelector('oddgrid-set')!);
      document.documentElement.lang = 'zh';
    });
    await page.getByText('答对了！有 23 个活细胞。').waitFor();
    expect(await setIn(page)).toEqual(LESSON);
  });

  it('shows words as text, on screen and on paper, where every puzzle is untried', async () => {
    const words = '<img src=x onerror=alert(1)> {name}';
    const puzzles = LESSON.puzzles.map((state) => ({ ...state, title: words, note: words }));
    const page = await embed({ ...LESSON, title: words, note: words, puzzles });
    await solve(page, PREDICT);
    await placeIn(page).toEqual([`${words} · Puzzle 1 of 3 · ${words}`]);
    await page.emulateMedia({ media: 'print' });
    await eventually(() => page.locator('.paper h3').allInnerTexts()).toEqual(
      [1, 2, 3].map((number) => `${number}. ${words}`),
    );
    const paper = await page.locator('.paper').innerText();
    expect(paper).toMatch(/Sum of A = 10.*Sum of B = 9/s);
    expect(paper).not.toContain('23');
    expect(await page.locator('.paper canvas').count()).toBe(5);
    expect([await page.locator('.player').isVisible(), await page.locator('img').count()]).toEqual([
      false,
      0,
    ]);
  });

  it('keeps the last good set when its link is changed for a bad one', async () => {
    const page = await embed(LESSON);
    await placeIn(page).toEqual(['Lesson 1 · Puzzle 1 of 3']);
    const give = (link: string) =>
      page.evaluate((each) => (document.querySelector('oddgrid-set')!.state = each), link);
    await give(await encodeLink(PREDICT));
    await eventually(() => latest(page, 'oddgrid-error')).toMatchObject({ code: 'bad-link' });
    await placeIn(page).toEqual(['Lesson 1 · Puzzle 1 of 3']);
    await give(await encodeLink({ ...LESSON, title: '', puzzles: [GAME] }));
    await placeIn(page).toEqual(['Puzzle 1 of 1']);
    expect(await page.locator('.notice').count()).toBe(0);
  });

  it('runs from the manual’s recipe, and from both of the page’s snippets', async () => {
    const manual = await site.embed(recipes('A set of puzzles', site.server.url)[0]!);
    await placeIn(manual).toEqual(['Lesson 1 · Puzzle 1 of 3']);
    const page = await open(LESSON);
    await page.locator('.predict').waitFor();
    await buttonOf(page, 'Embed').click();
    const script = await copied(page, 'Copy snippet');
    await page.getByRole('dialog').getByRole('combobox').selectOption('iframe');
    const host = await site.open(site.server.add(script + (await copied(page, 'Copy snippet'))));
    for (const place of [host, host.frameLocator('iframe')]) {
      const link = place.locator('a[href]', { hasText: 'Open in the full page' });
      expect(await decodeContent((await link.getAttribute('href'))!)).toEqual(LESSON);
    }
  });
});
