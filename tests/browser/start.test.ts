import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  canvasIn,
  events,
  eventually,
  expectCountIn,
  hostPage,
  MINES,
  useSite,
  XORLIFE,
} from './support/index.ts';

// What a quick start rests on. The benchmarks time it.

declare global {
  interface Window {
    costs: string[];
  }
}

const site = useSite();
const TALL = '<div style="height: 4000px"></div>';
const DRAWN = 'canvas[aria-busy=false]';

/** Runs in the page, before its own scripts. */
function recordCosts(): void {
  window.costs = [];
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      window.costs.push(options.name!);
    }
  };
  const noted = () => String(window.costs.push('number format'));
  BigInt.prototype.toLocaleString = Number.prototype.toLocaleString = noted;
  Reflect.set(Intl, 'NumberFormat', noted);
}

const costsOf = (page: Page) => page.evaluate(() => window.costs);

/** By how many pixels a canvas differs from the room that it fills. */
const misfitOf = (canvas: Locator) =>
  canvas.evaluate((each: HTMLCanvasElement) => Math.abs(each.width - each.clientWidth));

describe('starting', () => {
  it.each([
    ['the page', () => site.open('', { before: recordCosts })],
    ['an embed', () => site.embed(XORLIFE + MINES, { before: recordCosts })],
  ])('%s unpacks the module once, and makes no number format', async (_, open) => {
    const page = await open();
    await page.locator(DRAWN).waitFor();
    const costs = await costsOf(page);
    expect(costs[0]).toBe('oddgrid unpacker');
    expect(new Set(costs.slice(1))).toEqual(new Set(['oddgrid']));
  });

  it('a host with no figure starts no worker', async () => {
    const page = await site.embed('', { before: recordCosts });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await costsOf(page)).toEqual([]);
  });

  it('goes on with another worker when the first one dies', async () => {
    function before() {
      let address: string | undefined = URL.createObjectURL(new Blob(['throw new Error("no")']));
      window.Worker = class extends Worker {
        constructor(url: string | URL, options?: WorkerOptions) {
          super(address ?? url, options);
          address = undefined;
        }
      };
    }
    const page = await site.embed(XORLIFE, { before });
    // The figure may or may not have asked before the worker died.
    await page.locator('.notice.error, [part=count]').first().waitFor();
    await page.evaluate(() => (document.querySelector('oddgrid-xorlife')!.k = 4));
    await expectCountIn(page, '15');
    await page.locator(DRAWN).waitFor();
  });

  it('figures out of sight start from the top, though a late script upgrades them by kind', async () => {
    const tags = [MINES, XORLIFE, MINES, XORLIFE].map((tag, at) => tag.replace(' ', ` id=f${at} `));
    const html = hostPage(TALL + tags.join('')).replace('<script', '<script defer');
    const page = await site.open(site.server.add(html));
    const started = async () => [
      ...new Set((await events(page, 'oddgrid-result')).map(({ id }) => id)),
    ];
    await eventually(started).toEqual(['f0', 'f1', 'f2', 'f3']);
  });

  it('a figure is displayed by the time that it tells of its result', async () => {
    // The task that would reveal it never comes.
    const before = () => Object.defineProperty(MessagePort.prototype, 'onmessage', { set() {} });
    const page = await site.embed('', { before });
    const isDisplayed = await page.evaluate(async (tag) => {
      document.querySelector('main')!.innerHTML = tag;
      const { shadowRoot } = document.querySelector('oddgrid-xorlife')!;
      await new Promise((heard) => addEventListener('oddgrid-result', heard));
      return shadowRoot!.querySelector('[part=count]')!.checkVisibility();
    }, XORLIFE);
    expect(isDisplayed).toBe(true);
  });

  it("a figure that is not ready says so on paper in the host's latest language", async () => {
    const before = () => (window.requestIdleCallback = () => 0);
    const page = await site.embed(TALL + XORLIFE, { before });
    await page.evaluate(() => {
      document.documentElement.lang = 'zh';
      dispatchEvent(new Event('beforeprint'));
    });
    const label = await page.locator('.waiting .content').getAttribute('data-unready');
    expect(label).toMatch(/\p{Script=Han}/u);
  });

  it('a figure that is moved to another document holds no other back', async () => {
    const page = await site.embed(`<iframe></iframe>${TALL}${XORLIFE}`);
    await expectCountIn(page, '23');
    await page.evaluate(
      (tags) => {
        const main = document.querySelector('main')!;
        main.insertAdjacentHTML('beforeend', tags);
        frames[0]!.document.body.append(main.querySelector('oddgrid-mines')!);
      },
      MINES + XORLIFE.replace('k="3"', 'k="4"'),
    );
    await expectCountIn(page.locator('oddgrid-xorlife').last(), '15');
  });

  it('a figure that is moved while its view is revealed still shows it', async () => {
    const page = await site.embed('');
    await page.evaluate((tag) => {
      const main = document.querySelector('main')!;
      main.innerHTML = tag;
      const move = () => queueMicrotask(() => document.body.append(main));
      addEventListener('oddgrid-change', move, { once: true });
    }, XORLIFE);
    await page.locator(`body > main:last-child ${DRAWN}`).waitFor();
    await expectCountIn(page, '23');
  });
});

describe('a canvas out of sight', () => {
  it('follows a new width when the host is idle', async () => {
    const page = await site.embed(TALL + XORLIFE);
    await page.locator(DRAWN).waitFor();
    await page.setViewportSize({ width: 900, height: 800 });
    await eventually(() => misfitOf(page.locator(DRAWN))).toBeLessThan(2);
  });

  it('follows it on coming into sight, if the host is never idle', async () => {
    const page = await site.embed(XORLIFE + TALL);
    await page.locator(DRAWN).waitFor();
    await page.evaluate(async () => {
      window.requestIdleCallback = () => 0;
      scrollTo(0, 3000);
      for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
    });
    await page.setViewportSize({ width: 900, height: 800 });
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollTo(0, 0)));
    await eventually(() => misfitOf(page.locator(DRAWN))).toBeLessThan(2);
  });

  it("takes up a theme that changed while the page's other tab was shown", async () => {
    const page = await site.open('#xorlife', { colorScheme: 'light' });
    const seed = () =>
      canvasIn(page, 'Seed').evaluate((each: HTMLCanvasElement) => each.toDataURL());
    await page.locator(DRAWN).waitFor();
    const light = await seed();
    await page.getByRole('tab', { name: 'Mine-Sweeper II' }).click();
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.getByRole('tab', { name: 'XorLife' }).click();
    await eventually(seed).not.toBe(light);
    await page.locator(DRAWN).waitFor();
  });
});
