import { expect, it } from 'vitest';
import { decodeContent, encodeLink } from '../../../web/links/index.ts';
import type { PuzzleSet } from '../../../web/model/set.ts';
import { buttonOf, SMALL_PHONE, solve } from '../../browser/sets-support.ts';
import { copied, dropFile, eventually, useSite } from '../../browser/support/index.ts';
import { recordShown, shownIn } from '../../browser/support/shown.ts';
import { LESSON, PREDICT } from '../../links/sets.ts';
import { minesState, noise } from '../../links/states.ts';
import { hasEnglish } from '../../support/catalogues.ts';

const site = useSite();

const WORDS = {
  'en-GB': {
    add: 'Add to a set',
    yours: 'Your set',
    amount: 'How many',
    random: 'Add at random',
    share: 'Share the set',
    link: 'Copy link',
    hint: 'Hint',
    next: 'Next',
    result: 'Copy your result',
    score: 'Solved 6 of 6',
  },
  'zh-CN': {
    add: '加入题单',
    yours: '我的题单',
    amount: '题数',
    random: '随机添加',
    share: '分享题单',
    link: '复制链接',
    hint: '提示',
    next: '继续',
    result: '复制成绩',
    score: '6 题中完成 6 题',
  },
};

it.each(Object.entries(WORDS))(
  'in %s, a set of six is made on a laptop, and played on a phone with a reload halfway',
  async (locale, words) => {
    const laptop = await site.open('#xorlife/play', { locale, before: recordShown });
    await buttonOf(laptop, words.add).click();
    await laptop.locator('.notice').waitFor();
    await laptop.getByRole('link', { name: words.yours }).click();
    await laptop.getByLabel(words.amount).fill('5');
    await buttonOf(laptop, words.random).click();
    await eventually(() => laptop.locator('.set-editor li').count()).toBe(6);
    await buttonOf(laptop, words.share).click();
    const link = await copied(laptop, words.link);

    const phone = await site.open(link, { ...SMALL_PHONE, locale, before: recordShown });
    const { puzzles } = (await decodeContent(link)) as PuzzleSet;
    for (const [index, state] of puzzles.entries()) {
      if (index === 3) await phone.reload();
      await solve(phone, state, words.hint);
      await buttonOf(phone, words.next).tap();
    }
    const lines = (await copied(phone, words.result)).split('\n');
    expect([lines[1], lines.filter((line) => line.startsWith('🟩')).length, lines.at(-1)]).toEqual([
      words.score,
      6,
      link,
    ]);
    const shown = [...(await shownIn(laptop)), ...(await shownIn(phone))];
    // In the menu, each language names itself.
    const english = shown.filter((text) => text !== 'English' && hasEnglish(text));
    if (locale === 'zh-CN') expect(english).toEqual([]);
  },
);

it('a set that is too long for the address comes as a file, and outlasts a reload', async () => {
  const large = minesState({
    mode: 'game',
    a: noise(1800, 1800, 'a'),
    b: noise(1800, 1800, 'b'),
  });
  const link = await encodeLink({ ...LESSON, puzzles: [PREDICT, large] });
  const page = await site.open();
  await page.locator('[part=count]').waitFor();
  await dropFile(page.locator('header'), 'large.oddgrid', link);
  await solve(page, PREDICT);
  expect(page.url()).toMatch(/#set$/);
  await page.reload();
  await page.getByText('Right! 23 live cells.').waitFor();
  await buttonOf(page, 'Share').click();
  await page.getByText(/too long to post/).waitFor();
});
