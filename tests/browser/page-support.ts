import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { SavedPiece } from '../../web/app/saving/database.ts';
import type { PuzzleState } from '../../web/model/state.ts';
import { eventually } from './support/index.ts';

export type Puzzle = PuzzleState['puzzle'];

export const TAB_NAMES = { xorlife: 'XorLife', mines: 'Mine-Sweeper II' };

export const switchTo = (page: Page, puzzle: Puzzle) =>
  page.getByRole('tab', { name: TAB_NAMES[puzzle] }).click();

export const goTo = (page: Page, view: 'Explore' | 'Play' | 'Test' | 'Learn') =>
  page.getByRole('navigation').getByRole('link', { name: view }).click();

/** The whole state of the puzzle in sight, with what links leave out. */
export const workIn = (page: Page) =>
  page.evaluate(
    () =>
      document.querySelector<HTMLElementTagNameMap['oddgrid-mines']>(
        'main > :not([hidden]) > :not([hidden])',
      )?.current as PuzzleState | undefined,
  );

export const expectWork = (page: Page, state: PuzzleState | undefined) =>
  eventually(() => workIn(page)).toEqual(state);

/** Runs in the page, before its own scripts. */
export function blockStorage(): void {
  for (const area of ['localStorage', 'sessionStorage', 'indexedDB']) {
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
  await page.getByText(/^Nothing yet|^What you brought/).waitFor();
  return page.locator('dialog .card');
}

/** What has reached the browser's storage. */
export const savedIn = (page: Page) =>
  page.evaluate(async () => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('oddgrid'));
    const pieces = await done(database.transaction('pieces').objectStore('pieces').getAll());
    database.close();
    return pieces as SavedPiece[];
  });

export const expectSaved = (page: Page, piece: object) =>
  eventually(() => savedIn(page)).toContainEqual(expect.objectContaining(piece));

/** A later visit in the same browser, to the address without its fragment. */
export async function visitAgain(page: Page, fragment = ''): Promise<Page> {
  const next = await page.context().newPage();
  await next.goto(page.url().replace(/#.*|$/, fragment));
  return next;
}

/** As the browser duplicates a tab: with its address and its history entry. */
export async function duplicate(page: Page): Promise<Page> {
  const entry = await page.evaluate(() => [history.state, location.href] as [unknown, string]);
  const twin = await page.context().newPage();
  await twin.goto(new URL('icon.svg', entry[1]).href);
  await twin.evaluate(([state, address]) => history.replaceState(state, '', address), entry);
  await twin.reload();
  return twin;
}

/** Ends the page's process, so that no handler of its own runs. */
export async function kill(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  session.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
}

export const speak = (page: Page, language: 'en' | 'zh-Hans') =>
  page.locator('header select').selectOption(language);
