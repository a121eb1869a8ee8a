import type { Page } from 'playwright-core';
import type { PuzzleState } from '../../web/model/state.ts';
import { eventually } from './support/index.ts';

export type Puzzle = PuzzleState['puzzle'];

export const TAB_NAMES = { xorlife: 'XorLife', mines: 'Mine-Sweeper II' };

export const switchTo = (page: Page, puzzle: Puzzle) =>
  page.getByRole('tab', { name: TAB_NAMES[puzzle] }).click();

/** The whole state of the puzzle in sight, with what links leave out. */
export const workIn = (page: Page) =>
  page.evaluate(
    () =>
      document.querySelector<HTMLElementTagNameMap['oddgrid-mines']>('main > :not([hidden]) > *')
        ?.current as PuzzleState | undefined,
  );

export const expectWork = (page: Page, state: PuzzleState | undefined) =>
  eventually(() => workIn(page)).toEqual(state);

/** Runs in the page, before its own scripts. */
export function blockStorage(): void {
  for (const area of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, area, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
}

/** Opens Recent, and gives its cards. */
export async function openRecent(page: Page) {
  await page.getByRole('button', { name: 'Recent', exact: true }).click();
  await page.getByText(/^Nothing yet|^Work that you replaced/).waitFor();
  return page.locator('dialog .card');
}
