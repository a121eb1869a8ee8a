import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  canvasIn,
  events,
  eventually,
  expectCountIn,
  expectResults,
  figuresIn,
  holdRequests,
  MINES,
  PHONE,
  pointIn,
  release,
  stateIn,
  touch,
  useSite,
  XORLIFE,
} from './support/index.ts';

const site = useSite();
const TALL = '<div style="height: 4000px"></div>';
const scrolled = (page: Page) => page.evaluate(() => scrollY);

describe('scrolling', () => {
  it('leaves the wheel to the page until a click, and again after Escape', async () => {
    const page = await site.embed(XORLIFE + TALL, { reducedMotion: 'reduce' });
    await expectCountIn(page, '23');
    const picture = canvasIn(page, 'Generation');
    const camera = async () => (await stateIn(figuresIn(page))).camera;
    const wheel = async () => {
      await page.mouse.move(...(await pointIn(picture)));
      await page.mouse.wheel(0, 70);
    };
    await wheel();
    await eventually(() => scrolled(page)).toBe(70);
    expect(await camera()).toBeNull();

    await page.mouse.click(...(await pointIn(picture)));
    await wheel();
    await eventually(camera).not.toBeNull();
    expect(await scrolled(page)).toBe(70);

    await page.keyboard.press('Escape');
    await wheel();
    await eventually(() => scrolled(page)).toBe(140);
  });

  it.each([
    ['Generation', XORLIFE],
    ['Seed', XORLIFE],
    ['Map B', MINES],
  ])('lets a swipe over "%s" scroll the page, and change nothing', async (name, tag) => {
    const page = await site.embed(tag + TALL, PHONE);
    const canvas = canvasIn(page, name);
    await canvas.scrollIntoViewIfNeeded();
    const [before, top] = [await stateIn(figuresIn(page)), await scrolled(page)];
    const [x, y] = await pointIn(canvas, -10, 10);
    await touch(page, [[x, y]], [[x, y - 120]]);
    await eventually(() => scrolled(page)).toBeGreaterThan(top);
    expect(await stateIn(figuresIn(page))).toEqual(before);
  });

  it.each([
    ['Seed', XORLIFE],
    ['Map A', MINES],
  ])('edits no cell of "%s" in a pinch', async (name, tag) => {
    const page = await site.embed(tag, PHONE);
    const canvas = canvasIn(page, name);
    await canvas.focus();
    const before = await stateIn(figuresIn(page));
    const fingers = async (gap: number) => [
      await pointIn(canvas, -gap, -10),
      await pointIn(canvas, gap, -10),
    ];
    await touch(page, await fingers(15), await fingers(70));
    expect({ ...(await stateIn(figuresIn(page))), camera: null }).toEqual(before);
  });
});

describe('keys', () => {
  it.each([XORLIFE, MINES])('that a figure uses do not reach the host: %s', async (tag) => {
    const script = `<script>onkeydown = ({ key }) => (document.title += ' ' + key)</script>`;
    const page = await site.embed(tag + script);
    await figuresIn(page).getByRole('application').first().waitFor();
    for (const canvas of await figuresIn(page).getByRole('application').all()) {
      for (const key of ['ArrowRight', 'ArrowLeft', '+', 'f']) await canvas.press(key);
    }
    await page.keyboard.press('q');
    expect(await page.title()).toBe('Host q');
  });

  it('Tab passes through both figures', async () => {
    const page = await site.embed(`${XORLIFE}${MINES}<a href="#end">End</a>`);
    await expectResults(page);
    const visited = new Set<string>();
    for (let presses = 0; presses < 100 && !visited.has('a'); presses++) {
      await page.keyboard.press('Tab');
      visited.add(await page.evaluate(() => document.activeElement!.localName));
    }
    expect([...visited]).toEqual(['oddgrid-xorlife', 'oddgrid-mines', 'a']);
  });
});

it('styles leak neither way', async () => {
  const page = await site.embed(`${XORLIFE}<button class="frame">Mine</button>`);
  await expectCountIn(page, '23');
  await page.getByText('live cells at K').waitFor();
  const radius = await page
    .getByRole('button', { name: 'Mine' })
    .evaluate((button) => getComputedStyle(button).borderRadius);
  expect(radius).toBe('0px');

  const looks = () =>
    page.locator('[part=frame] :is(button, input, summary, .label)').evaluateAll((all) =>
      all.map((each) => {
        const { font, letterSpacing, textTransform, textIndent, textShadow, padding } =
          getComputedStyle(each);
        return [font, letterSpacing, textTransform, textIndent, textShadow, padding].join();
      }),
    );
  const before = await looks();
  expect(before.length).toBeGreaterThan(10);
  await page.addStyleTag({
    content: `html { font-size: 10px } * { font: italic 30px/3 serif; letter-spacing: 4px;
      text-transform: uppercase; text-indent: 9px; text-shadow: 1px 1px red }
      button { padding: 40px !important }`,
  });
  expect(await looks()).toEqual(before);
});

describe('many figures', () => {
  const numbered = (index: number) =>
    `<oddgrid-xorlife id="f${index}" pattern="o" k="${index}"></oddgrid-xorlife>`;
  const TWENTY = Array.from({ length: 20 }, (_, index) => numbered(index)).join('');
  const started = async (page: Page) =>
    new Set((await events(page, 'oddgrid-result')).map(({ id }) => id));

  const neverIdle = () => (window.requestIdleCallback = () => 0);

  it('start as they come into sight, and share four workers', async () => {
    const page = await site.embed(TWENTY, { before: neverIdle });
    await eventually(() => started(page)).toContain('f1');
    expect((await started(page)).size).toBeLessThan(5);
    let most = 0;
    for (let index = 0; index < 20; index++) {
      await page.locator(`#f${index}`).scrollIntoViewIfNeeded();
      await eventually(() => started(page)).toContain(`f${index}`);
      most = Math.max(most, page.workers().length);
    }
    expect(most).toBeGreaterThan(1);
    expect(most).toBeLessThanOrEqual(4);
  });

  it('stop playing when they are scrolled away', async () => {
    const page = await site.embed(XORLIFE + TALL);
    await page.getByRole('button', { name: 'Play' }).click();
    await expectResults(page, [{ count: 15n }]);
    await page.evaluate(() => scrollTo(0, 3000));
    await page.getByRole('button', { name: 'Play' }).waitFor();
  });

  it('carry on when one of them is cancelled', async () => {
    const page = await site.embed(numbered(1) + numbered(2), {
      before: holdRequests,
      viewport: { width: 1280, height: 1600 },
    });
    const [first, second] = [page.locator('#f1'), page.locator('#f2')];
    await expectCountIn(second, '5');
    await expectCountIn(first, '5');
    await page.evaluate(() => {
      window.holding = 'count';
      for (const figure of document.querySelectorAll('oddgrid-xorlife')) figure.k = 3;
    });
    await second.getByRole('button', { name: 'Cancel' }).waitFor();
    await first.getByRole('button', { name: 'Cancel' }).click();
    await release(page);
    await expectCountIn(second, '17');
    await first.locator('.stale [part=count]').waitFor();
    await first.getByRole('button', { name: 'Count again' }).click();
    await expectCountIn(first, '17');
  });

  it('are collected once removed, and keep their state when put back', async () => {
    const page = await site.embed(XORLIFE);
    await page.getByRole('button', { name: 'Step forward' }).click();
    const removed = await page.evaluateHandle(
      async (tags) => {
        const references = [];
        const main = document.querySelector('main')!;
        const kept = main.querySelector('oddgrid-xorlife')!;
        for (let round = 0; round < 20; round++) {
          main.innerHTML = tags[round % 2]!;
          references.push(new WeakRef(main.firstElementChild!));
          await new Promise((done) => addEventListener('oddgrid-result', done, { once: true }));
        }
        main.replaceChildren(kept);
        return references;
      },
      [XORLIFE, MINES],
    );
    await expectCountIn(page, '15');
    await eventually(async () => {
      await page.requestGC();
      return removed.evaluate((all) => all.filter((each) => each.deref()).length);
    }).toBe(0);
  });
});
