import { expect, it } from 'vitest';
import { decodeContent } from '../../web/links/index.ts';
import type { PuzzleSet } from '../../web/model/set.ts';
import { eventually } from '../browser/support/index.ts';
import { FROZEN_DAYS } from '../support/days.ts';
import { inEachEngine } from './support/index.ts';

inEachEngine(({ open }) => {
  it('makes the frozen days’ puzzles, and shows them', async () => {
    const tab = await open('#daily');
    const linkShown = () =>
      tab.on(['oddgrid-set'], (set) => (set as HTMLElementTagNameMap['oddgrid-set']).link());
    for (const [day, link] of Object.entries(FROZEN_DAYS)) {
      await tab.evaluate((fragment) => void (location.hash = fragment), `daily/${day}`);
      const { puzzles } = (await decodeContent(link)) as PuzzleSet;
      await eventually(async () =>
        decodeContent((await linkShown()) ?? '').catch(() => null),
      ).toMatchObject({ puzzles });
    }
    await eventually(() => tab.text('oddgrid-set', 'oddgrid-xorlife', '.score')).toMatch(/missing/);
    await tab.click(['oddgrid-set', '.head > button']);
    await eventually(() => tab.text('oddgrid-set', 'oddgrid-mines', '.par dd')).toBe('2');
    await tab.reload();
    await eventually(() => tab.text('oddgrid-set', '.place')).toMatch(/Puzzle 2 of 3/);
    expect(await tab.evaluate(() => location.hash)).toBe('#daily/2038-01-19');
  });
});
