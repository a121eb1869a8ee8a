import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import { NO_PROGRESS, type PuzzleState } from '../../web/model/state.ts';
import { grid, minesState, noise, xorLifeState } from '../links/states.ts';
import { blockStorage, expectWork, goTo, switchTo, workIn } from './page-support.ts';
import {
  canvasIn,
  eventually,
  figuresIn,
  paste,
  useSite,
  type OpenOptions,
} from './support/index.ts';
import { press } from './xorlife-support.ts';

const site = useSite();

async function opened(state: PuzzleState, options?: OpenOptions): Promise<Page> {
  const page = await site.open(`#${await encodeLink(state)}`, options);
  await expectWork(page, state);
  return page;
}

/** Changes the state and reloads in one task, so that nothing can be saved in between. */
async function changeAndReload(page: Page, change: Partial<PuzzleState>): Promise<void> {
  const loaded = page.waitForEvent('load');
  await figuresIn(page).evaluate((element: HTMLElementTagNameMap['oddgrid-mines'], parts) => {
    element.store!.commit(parts as object);
    location.reload();
  }, change);
  await loaded;
}

describe('a reload', () => {
  it('keeps an edit that was made while Play ran', async () => {
    const page = await opened(xorLifeState());
    await press(page, 'Play');
    await canvasIn(page, 'Seed').press('Space');
    const { cells } = (await workIn(page)) as ReturnType<typeof xorLifeState>;
    expect(cells).not.toEqual(xorLifeState().cells);
    await eventually(() => decodeLink(page.url())).toMatchObject({ cells });
    await page.reload();
    await eventually(() => workIn(page)).toMatchObject({ cells });
  });

  it.each<[string, PuzzleState, Partial<PuzzleState>]>([
    ['K', xorLifeState(), { k: 10n ** 30n }],
    [
      'a guess and its history',
      xorLifeState({ mode: 'predict' }),
      { progress: { ...NO_PROGRESS, guess: 2n ** 70n, tries: 2, hints: 1, revealed: true } },
    ],
    ['an output behind the input', minesState(), { output: grid('XXXX/....'), showsInput: true }],
    [
      'an output behind a game',
      minesState({ mode: 'game' }),
      { output: grid('XXXX/....'), faultyOutput: 'xxxx\n....', attempt: grid('..../...X') },
    ],
  ])('at once keeps %s', async (_, state, change) => {
    const page = await opened(state);
    await changeAndReload(page, change);
    await expectWork(page, { ...state, ...change } as PuzzleState);
  });

  it('at once keeps the first edit of the first screen', async () => {
    const page = await site.open();
    await eventually(() => workIn(page)).toBeDefined();
    await changeAndReload(page, { k: 5n });
    await eventually(() => workIn(page)).toMatchObject({ k: 5n });
  });

  it('keeps a note that is still being typed in Share', async () => {
    const page = await opened(xorLifeState());
    await press(page, 'Share');
    await page.getByLabel('Note').pressSequentially('Half a');
    await page.reload();
    await expectWork(page, xorLifeState({ note: 'Half a' }));
  });

  it('shows the address’s work when storage never answers', async () => {
    const before = () => {
      const request = indexedDB.open('other');
      request.addEventListener = () => undefined;
      indexedDB.open = () => request;
    };
    const page = await opened(xorLifeState({ k: 9n }), { before });
    await page.reload();
    await expectWork(page, xorLifeState({ k: 9n }));
  });

  it('asks first when storage is blocked and an edit is not yet in the history', async () => {
    const page = await opened(xorLifeState(), { before: blockStorage });
    const objects = (k: bigint) =>
      figuresIn(page).evaluate((element: HTMLElementTagNameMap['oddgrid-xorlife'], next) => {
        if (next) element.store!.commit({ k: next });
        return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
      }, k);
    expect(await objects(9n)).toBe(true);
    await eventually(() => objects(0n)).toBe(false);
    await page.reload();
    await expectWork(page, xorLifeState({ k: 9n }));
  });
});

describe('Back and Forward', () => {
  const OTHER = xorLifeState({ cells: grid('o.o') });

  it('bring back the newest work of a tab that was out of sight', async () => {
    const page = await opened(xorLifeState());
    await paste(page, await encodeLink(OTHER));
    await expectWork(page, OTHER);
    await press(page, 'Step forward, +1');
    await switchTo(page, 'mines');
    await eventually(() => workIn(page)).toMatchObject({ puzzle: 'mines' });
    for (const state of [{ ...OTHER, k: 4n }, xorLifeState()]) {
      await page.goBack();
      await expectWork(page, state);
    }
    await page.goForward();
    await expectWork(page, { ...OTHER, k: 4n });
  });

  it('undo a link for the other puzzle, and no edit', async () => {
    const page = await opened(minesState());
    await switchTo(page, 'xorlife');
    await press(page, 'Step forward, +1');
    const other = minesState({ a: grid('XX../....') });
    await paste(page, await encodeLink(other));
    await expectWork(page, other);
    await switchTo(page, 'xorlife');
    await press(page, 'Step forward, +1');
    const edited = await workIn(page);
    for (const state of [other, edited, minesState()]) {
      await page.goBack();
      await expectWork(page, state);
    }
  });

  it('keep an edit made just before leaving for a tutorial', async () => {
    const page = await opened(xorLifeState());
    await press(page, 'Step forward, +1');
    await press(page, 'Step forward, +1');
    await goTo(page, 'Learn');
    await page.getByRole('link', { name: 'Read the full editorial' }).click();
    await page.waitForURL(/tutorials/);
    await page.goBack();
    await expectWork(page, xorLifeState({ k: 5n }));
  });
});

describe('an attempt', () => {
  it('outlasts Enter in the address bar', async () => {
    const page = await opened(minesState({ mode: 'game' }));
    await canvasIn(page, 'Map B').press('Space');
    const played = await workIn(page);
    expect(played!.attempt).not.toBeNull();
    await page.evaluate(() => {
      history.replaceState(null, '');
      dispatchEvent(new PopStateEvent('popstate'));
    });
    await page.waitForFunction(() => history.state !== null);
    await expectWork(page, played);
  });
});

describe('a history entry of the first version', () => {
  // It is too large to keep among the fixtures.
  it('opens whole when it was too large for the address', async () => {
    const explored = xorLifeState({ cells: noise(2500, 2500), k: 0n });
    const [game, attempt] = [minesState({ mode: 'game' }), grid('X.X./.XXX')];
    const link = await encodeLink(explored);
    const entry = {
      shown: 'xorlife',
      work: { xorlife: { link, attempt: null }, mines: { link: await encodeLink(game), attempt } },
    };
    const page = await site.open(site.server.add('<!doctype html>'));
    const address = `${site.server.url}#xorlife`;
    await page.evaluate(([state, url]) => history.replaceState(state, '', url), [
      entry,
      address,
    ] as const);
    await page.reload();
    const shownLink = () =>
      figuresIn(page).evaluate((each: HTMLElementTagNameMap['oddgrid-mines']) => each.link());
    // Packed again here, and compared without a diff of a million characters.
    expect((await encodeLink(await decodeLink(await shownLink()))) === link).toBe(true);
    await switchTo(page, 'mines');
    await expectWork(page, { ...game, attempt });
  });
});
