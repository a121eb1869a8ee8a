import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import type { PuzzleState } from '../../web/model/state.ts';
import { isTask } from '../../web/model/puzzles.ts';
import { goTo, openRecent, speak, switchTo, visitAgain, workIn } from './page-support.ts';
import { eventually, useSite } from './support/index.ts';

const site = useSite();
const FOLDER = new URL('../fixtures/stored/', import.meta.url);

/** What a release's own page left in Chromium, and the work that it showed. */
interface Stored {
  fragment: string;
  entry: unknown;
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
  /** The puzzle in sight is first. */
  open: PuzzleState[];
  recent: PuzzleState[];
}

function fixture(name: string): Stored {
  const text = readFileSync(new URL(name, FOLDER), 'utf8');
  return JSON.parse(text, (_, value: { $bigint?: string; $bytes?: string } | null) => {
    if (value?.$bigint !== undefined) return BigInt(value.$bigint);
    if (value?.$bytes !== undefined) return new Uint8Array(Buffer.from(value.$bytes, 'base64'));
    return value;
  }) as Stored;
}

/** As when the site is upgraded under an open tab, which is then reloaded. */
async function reloadedOn(stored: Stored): Promise<Page> {
  const page = await site.open('icon.svg');
  await page.evaluate((left) => {
    Object.assign(localStorage, left.localStorage);
    Object.assign(sessionStorage, left.sessionStorage);
    history.replaceState(left.entry, '', `./#${left.fragment}`);
  }, stored);
  await page.reload();
  const language = stored.localStorage['oddgrid-language'] ?? 'en';
  expect(await page.locator('header select').inputValue()).toBe(language);
  await speak(page, 'en');
  return page;
}

/** Later releases have more fields. */
const expectShown = (page: Page, state: PuzzleState) =>
  eventually(() => workIn(page)).toMatchObject(state);

describe.each(readdirSync(FOLDER))('%s', (name) => {
  const stored = fixture(name);
  const [inSight, ...others] = stored.open as [PuzzleState, ...PuzzleState[]];

  it('opens whole, and again after a second reload', async () => {
    const page = await reloadedOn(stored);
    await expectShown(page, inSight);
    await page.reload();
    await expectShown(page, inSight);
    for (const state of others) {
      await switchTo(page, state.puzzle);
      await goTo(page, isTask(state) ? 'Play' : 'Explore');
      await expectShown(page, state);
    }
  });

  it('is all in Recent on a later visit', async () => {
    const first = await reloadedOn(stored);
    await expectShown(first, inSight);
    const page = await visitAgain(first, '#xorlife');
    const reached: unknown[] = [];
    let cards = await openRecent(page);
    // The last card goes first, as an open piece leaves the list.
    for (let left = await cards.count(); left--; cards = await openRecent(page)) {
      await cards.nth(left).click();
      reached.push(await workIn(page));
    }
    for (const state of [...stored.open, ...stored.recent]) {
      expect(reached).toContainEqual(expect.objectContaining(state));
    }
  });
});

it('the spare entry stands in for one that the browser dropped', async () => {
  const stored = fixture('83e38dc-last-edit.json');
  await expectShown(await reloadedOn({ ...stored, entry: null }), stored.open[0]!);
});
