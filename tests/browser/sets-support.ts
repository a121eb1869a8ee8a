import type { Page } from 'playwright-core';
import { call } from '../../web/engine/client.ts';
import { questionOf } from '../../web/engine/modes.ts';
import { decodeContent } from '../../web/links/index.ts';
import type { PuzzleSet } from '../../web/model/set.ts';
import type { PuzzleState } from '../../web/model/state.ts';
import { eventually } from './support/index.ts';

export const SMALL_PHONE = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  isMobile: true,
};

export const buttonOf = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true });

/** The line that says where the player is. */
export const placeIn = (page: Page) =>
  eventually(() => page.locator('.head .place').allTextContents());

/** The set in the element, without the player's progress. */
export const setIn = async (page: Page) =>
  (await decodeContent(
    await page
      .locator('oddgrid-set')
      .evaluate((set: HTMLElementTagNameMap['oddgrid-set']) => set.link()),
  )) as PuzzleSet;

/** Solves the puzzle in sight: a count at the first try, and the others by following every hint. */
export async function solve(page: Page, state: PuzzleState, hint = 'Hint'): Promise<void> {
  const isSolved = async () =>
    (await page.locator('.steps .solved[aria-current=true]').count()) > 0;
  if (state.mode === 'predict') {
    await page.locator('.predict input').fill(String(await call('count', questionOf(state))));
    await page.keyboard.press('Enter');
  } else if (state.mode === 'game') {
    const { flips } = await call('solveMines', { a: state.a, b: state.b, fewest: true });
    for (let made = 1; made <= flips; made++) {
      await buttonOf(page, hint).click();
      await page.locator('.card:last-child .foot', { hasText: hint }).waitFor();
      await page.keyboard.press('Space');
      await page.locator('.flips dd', { hasText: new RegExp(`^${made} `) }).waitFor();
    }
  } else {
    await page.locator('.score .missing').waitFor();
    // A press that comes after the last cell does nothing.
    while (!(await isSolved())) await buttonOf(page, hint).dispatchEvent('click');
  }
  await eventually(isSolved).toBe(true);
}
