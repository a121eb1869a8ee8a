import type { Locator, Page } from 'playwright-core';
import { afterEach, describe, expect, it } from 'vitest';
import { encodeLink } from '../../../web/links/index.ts';
import type { PuzzleState } from '../../../web/model/state.ts';
import { grid, minesState, xorLifeState } from '../../links/states.ts';
import { entriesOf, hasEnglish, PLACEHOLDER } from '../../support/catalogues.ts';
import { A, B, figure, inputOf } from '../../browser/mines-support.ts';
import {
  dropFile,
  eventually,
  figuresIn,
  PHONE,
  useSite,
  XORLIFE,
} from '../../browser/support/index.ts';
import { recordShown, shownIn } from '../../browser/support/shown.ts';

const site = useSite();
const WORDS = new Map(entriesOf('zh-Hans').map(([id, [form]]) => [id, form!]));
const CHINESE_PHONE = {
  ...PHONE,
  deviceScaleFactor: 1,
  locale: 'zh-CN',
  reducedMotion: 'reduce',
  before: recordShown,
} as const;

let page: Page;

// Every test is a walk through some views, and this judges all that it met on the way.
afterEach(async () => {
  // A message may quote what is typed in English, and in the menu each language names itself.
  // The page around an embed is called Host.
  const unquoted = (text: string) => text.replace(/“.*?”|(?<=只能是：).*|^(English|Host)$/g, '');
  expect((await shownIn(page)).filter((text) => hasEnglish(unquoted(text)))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );
});

async function visit(state: PuzzleState): Promise<void> {
  page = await site.open(`#${await encodeLink(state)}`, CHINESE_PHONE);
}

const click = (id: string, within: Page | Locator = page) =>
  within
    .getByRole('button', { name: WORDS.get(id), exact: true })
    .first()
    .click();

const follow = (id: string) => page.getByRole('link', { name: WORDS.get(id), exact: true }).click();

/** Waits until each message has been shown, with anything in its placeholders. */
async function expectSaid(...ids: string[]): Promise<void> {
  await eventually(async () => {
    const shown = (await shownIn(page)).join('\n');
    const partsOf = (id: string) => WORDS.get(id)!.split(PLACEHOLDER);
    return ids.filter((id) => !partsOf(id).every((part) => shown.includes(part.trim())));
  }).toEqual([]);
}

async function unfoldAll(): Promise<void> {
  const folded = page.locator('details:not([open]) > summary').filter({ visible: true });
  await folded.first().waitFor();
  for (let left = 30; left && (await folded.count()); left--) await folded.first().click();
  expect(await folded.count()).toBe(0);
}

const give = (text: string) => dropFile(figuresIn(page).locator('[part=frame]'), '01.txt', text);

async function type(id: string, text: string): Promise<void> {
  const field = page.getByRole('textbox', { name: WORDS.get(id), exact: true });
  await field.fill(text);
  await field.press('Enter');
}

async function chooseEach(id: string, after?: () => Promise<unknown>): Promise<void> {
  const menu = page.getByRole('combobox', { name: WORDS.get(id) });
  await menu.waitFor();
  for (const index of (await menu.locator('option').all()).keys()) {
    await menu.selectOption({ index });
    await after?.();
  }
}

describe('no English shows', () => {
  it('in the explorer, its panels and its lesson', async () => {
    await visit(xorLifeState());
    await unfoldAll();
    await expectSaid('count.spoken', 'formula.growthIs', 'gallery.rule', 'plot.hint');
    await click('viewer.diveToCell');
    await click('count.copy');
    await click('formula.latex');
    await chooseEach('export.format');
    await page.getByRole('slider').press('ArrowRight');
    await type('rule.typed', 'W150');
    await click('triangle.show');
    await expectSaid('count.copied', 'formula.copied', 'plot.term', 'triangle.shownForOneCell');
    await type('rule.typed', 'B3/S23');
    await expectSaid('read.notOdd');
    await type('plot.from', '999');
    await expectSaid('plot.backwards');
    await type('seed.width', '0');
    await expectSaid('kit.outOfRange');
    await type('k.label', '1.5');
    await expectSaid('read.fraction');
    await give('x = 2, y = 1\n2o!');
    await expectSaid('explorer.readWithoutK');
    await give('oo\no?');
    await expectSaid('read.atLine');
    await click('seed.clear');
    await expectSaid('viewer.noneAtAll', 'formula.noGrowth');
    await click('kit.undo');
    await follow('page.learn');
    await expectSaid('learn.xorLife', 'diagram.odd');
    await click('diagram.down');
  });

  it('in the workbench, its verdicts and its lesson', async () => {
    await visit(minesState());
    await follow('page.learn');
    await expectSaid('diagram.links', 'diagram.inverting', 'diagram.nearer');
    await follow('page.explore');
    await unfoldAll();
    await click('mines.contest');
    await expectSaid('mines.contestAnswer');
    await click('mines.fewest');
    await expectSaid('mines.optimal');
    await page.getByRole('application', { name: /^地图 B/ }).press('ArrowRight');
    for (const [text, ...ids] of [
      [inputOf(B, A), 'mines.readInput'],
      [A.join('\n'), 'verdict.wrong', 'check.sum'],
      ['-1', 'check.noSolution'],
      ['X.\n..', 'verdict.malformed', 'check.size'],
      [inputOf(A, B) + 'X.XX\n.X..', 'mines.readBoth', 'verdict.accepted'],
    ]) {
      await give(text!);
      await expectSaid(...ids);
    }
    await click('mines.copyOutput');
    await follow('page.test');
    await page.getByText(WORDS.get('tests.section')!).click();
    await expectSaid('tests.stepRun');
    await dropFile(page.getByRole('banner'), '01.out', '7');
    await expectSaid('mines.copiedOutput', 'tests.accepted', 'tests.missing', 'verdict.malformed');
  });

  it('in the welcome, and the dialog for a seed of one’s own', async () => {
    page = await site.open('', CHINESE_PHONE);
    await click('welcome.jump');
    await expectSaid('welcome.copies', 'welcome.far');
    await click('own.open');
    await type('own.word', '李明');
    await expectSaid('own.copies', 'seed.summary');
  });

  it('in the mines game', async () => {
    await visit(minesState({ mode: 'game' }));
    await click('puzzles.hint');
    await expectSaid('mines.parIs', 'mines.hintFlip', 'mines.hintLast');
    await page.keyboard.press('Space');
    await expectSaid('mines.onPar');
    await click('puzzles.copyResult');
    await expectSaid('puzzles.copiedResult');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('用了 1 次提示。');
    await click('puzzles.easy');
    await expectSaid('puzzles.backToPuzzle');
  });

  it('in Predict the count', async () => {
    await visit(xorLifeState({ mode: 'predict', k: 19n }));
    for (const [guess, id] of [
      ['?', 'predict.notWhole'],
      ['1', 'predict.tooLow'],
      ['999', 'predict.tooHigh'],
    ] as const) {
      await type('predict.answer', guess);
      await expectSaid(id);
    }
    await click('puzzles.hint');
    await expectSaid('predict.copies');
    await type('predict.answer', '115');
    await expectSaid('predict.right', 'predict.split', 'predict.product', 'predict.piece');
  });

  it('in Find the seed', async () => {
    const cells = grid('.oo./oo.o/o.../.o..');
    await visit(xorLifeState({ mode: 'find-seed', k: 1n, cells }));
    await expectSaid('findSeed.missing');
    for (const id of ['findSeed.copies', 'findSeed.whole', 'findSeed.isLive']) {
      await click('puzzles.hint');
      await expectSaid(id);
    }
    await click('puzzles.reveal');
    await expectSaid('findSeed.revealed', 'findSeed.matched');
  });

  it.each([xorLifeState(), minesState()])('in the dialogs for $puzzle', async (state) => {
    await visit(state);
    const dialog = page.getByRole('dialog');
    await click('page.share');
    await click('share.copyLink');
    await expectSaid('share.opensView', 'page.copied');
    await click('page.close', dialog);
    await click('page.embed');
    await chooseEach('embed.figure');
    await chooseEach('embed.form');
    await expectSaid(
      'embed.aboutHtml',
      'embed.aboutHugo',
      'embed.aboutIframe',
      'embed.aboutMarkdown',
    );
    await click('page.close', dialog);
    await give(await encodeLink({ ...state, title: '甲' }));
    await expectSaid('page.openedLink');
    await click('page.recent');
    await click('recent.clear');
    await expectSaid('recent.about', 'recent.justNow', 'recent.sure');
  });

  it('for a damaged link', async () => {
    page = await site.open('#og1-123', CHINESE_PHONE);
    await expectSaid('link.damaged');
  });

  it('in embeds, their diagrams and their errors', async () => {
    const xorLife = (attributes: string) => XORLIFE.replace('>', ` ${attributes}>`);
    const figures = [
      [XORLIFE, 'count.spoken'],
      [xorLife('diagram="two-steps"'), 'diagram.twoStepsMoral'],
      [xorLife('diagram="classes"'), 'diagram.odd'],
      [xorLife('rule="1"'), 'read.unknownRule'],
      [xorLife('mode="7"'), 'kit.badChoice'],
      [xorLife('mode="find-seed" target="o"'), 'puzzles.noSeed'],
      [figure('answer="fewest"'), 'mines.optimal'],
      [figure('diagram="links"'), 'diagram.links'],
      [figure('', A, ['X']), 'read.unlikeMaps'],
    ] as const;
    const body = figures.map(([tag]) => tag).join('');
    page = await site.embed(`<div lang="zh">${body}</div>`, { ...CHINESE_PHONE, locale: 'en' });
    for (const [index, [, id]] of figures.entries()) {
      await page.locator('[lang=zh] > *').nth(index).scrollIntoViewIfNeeded();
      await expectSaid(id);
    }
    await unfoldAll();
    await expectSaid('export.download', 'mines.pasteLabel');
  });

  it.each(['xorlife', 'mines'])('in the figures of the %s editorial', async (name) => {
    page = await site.open(`tutorials/zh/${name}.html`, { ...CHINESE_PHONE, locale: 'en' });
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans');
    // Marks of emphasis beside Chinese punctuation can fail to pair.
    const prose = await page.locator('main > :is(p, ul, ol)').allInnerTexts();
    expect(prose.join('\n')).not.toMatch(/\*\*|\b_|_\b/);
    for (const address of await page
      .locator('a[href]')
      .evaluateAll((links: HTMLAnchorElement[]) => links.map(({ href }) => href))) {
      expect((await page.request.get(address)).ok(), address).toBe(true);
    }
    // The article itself names variables, and its listings are code.
    await page.evaluate(() => (window as unknown as { shown: Set<string> }).shown.clear());
    for (const each of await figuresIn(page).all()) {
      await each.evaluate((element) => element.replaceWith(element.cloneNode()));
      await each.scrollIntoViewIfNeeded();
      await each.locator('canvas, svg[role=img]').first().waitFor();
    }
    await expectSaid(name === 'mines' ? 'mines.tip' : 'findSeed.task');
  });
});
