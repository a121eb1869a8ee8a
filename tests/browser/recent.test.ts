import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { MOST_OF_AN_ORIGIN } from '../../web/app/saving/database.ts';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import { grid, minesState, noise, xorLifeState } from '../links/states.ts';
import {
  blockStorage,
  duplicate,
  expectSaved,
  expectWork,
  kill,
  openRecent,
  savedIn,
  visitAgain,
  workIn,
} from './page-support.ts';
import {
  accessibilityFaults,
  canvasIn,
  dropFile,
  eventually,
  expectResults,
  figuresIn,
  MINES,
  paste,
  useSite,
  XORLIFE,
} from './support/index.ts';
import { press } from './xorlife-support.ts';

const site = useSite();
const MINE = xorLifeState({ title: '<b>Mine</b>' });
const LINK = await encodeLink(MINE);

/** Replaces the work in sight by a pasted pattern. */
async function replaced(page: Page): Promise<void> {
  await expectWork(page, MINE);
  await paste(page, '{"o"}\n9');
  await eventually(() => workIn(page)).toMatchObject({ cells: grid('o'), k: 9n });
}

describe('Recent', () => {
  it('keeps what a paste replaced for a later visit, with a picture', async () => {
    const first = await site.open(`#${LINK}`);
    await replaced(first);
    const page = await visitAgain(first);
    const card = (await openRecent(page)).filter({ hasText: '<b>Mine</b>' });
    expect(await card.textContent()).toContain('2×2, K = 3');
    const colours = await card.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    expect(colours).toBeGreaterThan(1);
    expect(await accessibilityFaults(page)).toEqual([]);
    await card.click();
    await expectWork(page, MINE);
  });

  it.each([
    ['maps', minesState({ mode: 'game' }), 'Map B'],
    [
      'a friend’s puzzle',
      xorLifeState({ mode: 'find-seed', cells: grid('oo/o.'), k: 0n }),
      'Your seed',
    ],
  ])(
    'keeps %s that a new game replaced, with the attempt, over a reload',
    async (_, given, board) => {
      const page = await site.open(`#${await encodeLink(given)}`);
      await page.waitForFunction(() => (window as unknown as { heard: [] }).heard.length);
      await canvasIn(page, board).press('Space');
      const played = (await workIn(page))!;
      expect(played.attempt).not.toBeNull();
      await press(page, 'Easy');
      await eventually(async () => (await workIn(page))!.attempt).toBeNull();
      await page.reload();
      const cards = await openRecent(page);
      expect(await cards.count()).toBe(1);
      await cards.click();
      await expectWork(page, played);
    },
  );

  it('keeps what a preset replaced, but not the first screen', async () => {
    const page = await site.open();
    await page.getByLabel('Presets').selectOption({ index: 2 });
    await press(page, 'Step forward, +1');
    const edited = await workIn(page);
    await page.getByLabel('Presets').selectOption({ index: 3 });
    const cards = await openRecent(page);
    expect(await cards.count()).toBe(1);
    await cards.click();
    await expectWork(page, edited);
  });

  it('keeps the last of the work in a page that was left', async () => {
    const page = await site.open(`#${LINK}`);
    for (let round = 0; round < 2; round++) {
      await press(page, 'Step forward, +1');
      await page.reload();
    }
    expect(await (await openRecent(page)).count()).toBe(0);
    await page.goto('about:blank');
    await page.goto(site.server.url);
    const cards = await openRecent(page);
    expect(await cards.allTextContents()).toEqual([expect.stringContaining('K = 5')]);
  });

  it('has an edit while its tab is open, and after it is killed', async () => {
    const page = await site.open(`#${LINK}`);
    await press(page, 'Step forward, +1');
    await expectSaved(page, { state: { ...MINE, k: 4n } });
    const second = await visitAgain(page);
    expect(await (await openRecent(second)).allTextContents()).toEqual([
      expect.stringContaining('K = 4'),
    ]);
    await second.close();
    await kill(page);
    const later = await visitAgain(page);
    await (await openRecent(later)).click();
    await expectWork(later, { ...MINE, k: 4n });
  });

  it('has a paste that was never edited, after its tab is closed', async () => {
    const page = await site.open();
    await paste(page, '{"o"}\n9');
    await eventually(() => workIn(page)).toMatchObject({ k: 9n });
    await page.close({ runBeforeUnload: true });
    const cards = await openRecent(await visitAgain(page));
    expect(await cards.allTextContents()).toEqual([expect.stringContaining('K = 9')]);
  });

  it('has both pieces of a duplicated tab', async () => {
    const page = await site.open(`#${LINK}`);
    await press(page, 'Step forward, +1');
    const twin = await duplicate(page);
    await press(twin, 'Double K, ×2');
    await press(page, 'Step forward, +1');
    for (const [tab, k] of [
      [page, 5n],
      [twin, 8n],
    ] as const) {
      await expectSaved(tab, { state: { ...MINE, k } });
      await tab.reload();
      await expectWork(tab, { ...MINE, k });
    }
    await Promise.all([page.close(), twin.close()]);
    const cards = await (await openRecent(await visitAgain(page))).allTextContents();
    expect(cards.map((card) => /K = \d/.exec(card)![0]).sort()).toEqual(['K = 5', 'K = 8']);
  });

  it('is bounded, and nothing pushes out work of another origin', async () => {
    const page = await site.open(`#${LINK}`);
    await press(page, 'Step forward, +1');
    await paste(page, '{"o"}\n9');
    await eventually(() => workIn(page)).toMatchObject({ k: 9n });
    const flickThrough = async (origin: 'generated' | 'brought') => {
      await figuresIn(page).evaluate(
        ({ store }: HTMLElementTagNameMap['oddgrid-xorlife'], [each, count]) => {
          for (let k = 100; k < 105 + count; k++) store!.replace({ k: BigInt(k) }, each);
          store!.replace({ k: 1n }, 'generated');
        },
        [origin, MOST_OF_AN_ORIGIN] as const,
      );
      const peers = async () => (await savedIn(page)).filter((piece) => piece.origin === origin);
      await eventually(peers).toHaveLength(MOST_OF_AN_ORIGIN);
      const cards = await (await openRecent(page)).allTextContents();
      await page.keyboard.press('Escape');
      return cards.map((card) => Number(/K = (\d+)/.exec(card)![1]));
    };
    expect(await flickThrough('generated')).toEqual([9, 4]);
    const newest = Array.from(
      { length: MOST_OF_AN_ORIGIN },
      (_, age) => 104 + MOST_OF_AN_ORIGIN - age,
    );
    expect(await flickThrough('brought')).toEqual([...newest, 4]);
  });

  it('keeps work that is too large for the address', async () => {
    const page = await site.open();
    const large = xorLifeState({ cells: noise(4000, 4000), k: 0n });
    await dropFile(figuresIn(page), 'large.oddgrid', await encodeLink(large));
    await page.getByText('too large for the address').waitFor();
    await page.getByLabel('Presets').selectOption({ index: 2 });
    expect(await (await openRecent(page)).textContent()).toContain('4000×4000');
  });

  it('removes one item or all, and passes over what it can’t read', async () => {
    const page = await site.open(`#${LINK}`);
    await replaced(page);
    await page.getByLabel('Presets').selectOption({ index: 2 });
    await page.evaluate(() => {
      localStorage.setItem('oddgrid-recent-1:a', '{');
      localStorage.setItem('oddgrid-recent-1:b', 'null');
      localStorage.setItem('oddgrid-recent-1:c', '{"link":"og1-0","unshared":"","time":1}');
      localStorage.setItem('oddgrid-recent-2:a', 'of a later release');
    });
    const cards = await openRecent(page);
    expect(await cards.count()).toBe(2);
    await press(page, 'Remove “<b>Mine</b>”');
    await page.keyboard.press('Escape');
    expect(await (await openRecent(page)).allTextContents()).toEqual([
      expect.stringContaining('K = 9'),
    ]);
    await press(page, 'Clear Recent');
    await press(page, 'Clear all');
    await page.getByText('Nothing yet').waitFor();
    await page.reload();
    expect(await (await openRecent(page)).count()).toBe(0);
    expect(await page.evaluate(() => localStorage.getItem('oddgrid-recent-2:a'))).not.toBeNull();
  });

  it.each<[string, () => Promise<Page>]>([
    ['blocked', () => site.open(`#${LINK}`, { before: blockStorage })],
    [
      'full',
      async () => {
        const page = await site.open('icon.svg');
        const session = await page.context().newCDPSession(page);
        const { origin } = new URL(site.server.url);
        await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
        await page.goto(`${site.server.url}#${LINK}`);
        return page;
      },
    ],
  ])('lasts as long as the page when storage is %s, and the page says so', async (_, open) => {
    const page = await open();
    await replaced(page);
    await page.getByText('your work can’t be kept').waitFor();
    const cards = await openRecent(page);
    await page.getByText('this list ends with the page').waitFor();
    await cards.click();
    await expectWork(page, MINE);
    await press(page, 'Step forward, +1');
    await eventually(() => decodeLink(page.url())).toMatchObject({ k: 4n });
    await page.reload();
    await expectWork(page, { ...MINE, k: 4n });
  });
});

it('embeds and the iframe store nothing', async () => {
  const page = await site.embed(`${XORLIFE}${MINES}<iframe src="./?embed#${LINK}"></iframe>`);
  await expectResults(page);
  for (const frame of page.frames()) {
    await frame
      .locator('oddgrid-xorlife')
      .evaluate((each: HTMLElementTagNameMap['oddgrid-xorlife']) => each.open('o'));
  }
  await page.reload();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
