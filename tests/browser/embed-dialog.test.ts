import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import { cellsFrom } from '../../web/model/cells.ts';
import type { PuzzleState } from '../../web/model/state.ts';
import { grid, minesState, xorLifeState } from '../links/states.ts';
import {
  copied,
  eventually,
  expectCountIn,
  figuresIn,
  latest,
  recipes,
  sendTo,
  useSite,
  type OpenOptions,
} from './support/index.ts';

const site = useSite();

async function dialogFor(state: PuzzleState): Promise<Page> {
  const page = await site.open(`#${await encodeLink(state)}`);
  await page.getByRole('button', { name: 'Embed' }).click();
  return page;
}

const previewIn = (page: Page) => page.getByRole('region', { name: 'Preview' });
const choose = (page: Page, label: string) =>
  page.getByRole('combobox', { name: 'Figure' }).selectOption({ label });
const snippetOf = (page: Page) => copied(page, 'Copy snippet');

const post = (body: string, options?: OpenOptions) =>
  site.open(site.server.add(`<!doctype html><p>Before</p>${body}<p id="after">After</p>`), options);

const pictureIn = (snippet: string) =>
  Buffer.from(/svg\+xml;base64,([^"]+)"/.exec(snippet)![1]!, 'base64').toString();

describe('the script snippet', () => {
  it('shows elsewhere what the preview shows', async () => {
    const page = await dialogFor(xorLifeState());
    await previewIn(page).getByRole('button', { name: 'Step forward' }).click();
    await page.getByLabel('Controls').uncheck();
    await page.getByLabel('Read-only').check();
    await page.getByLabel('Scale bar').uncheck();
    const reader = await post(await snippetOf(page));
    for (const where of [previewIn(page), reader]) {
      await expectCountIn(where, '23');
      expect(await where.getByRole('button').count()).toBe(0);
      expect(await where.locator('.scale').isVisible()).toBe(false);
      expect(await where.locator('oddgrid-xorlife[readonly]').count()).toBe(1);
    }
  });

  it('offers a figure with only a K control', async () => {
    const page = await dialogFor(xorLifeState());
    await choose(page, 'Generation K, with only a K control');
    const reader = await post(await snippetOf(page));
    await reader.getByRole('button', { name: 'Step forward' }).click();
    await expectCountIn(reader, '15');
    expect(await reader.locator('canvas, summary').count()).toBe(1);
  });

  it('offers a single mine map, and what a tap on it edits', async () => {
    const page = await dialogFor(minesState());
    await choose(page, 'Map B alone');
    await page.getByRole('combobox', { name: 'A tap edits' }).selectOption('none');
    const reader = await post(await snippetOf(page));
    await reader.locator('[map=b][edits=none]').getByRole('application').waitFor();
    expect(await reader.getByRole('application').getAttribute('aria-label')).toMatch(/^Map B/);
  });

  it.each([
    ['Diagram: two steps as one', 'two-steps', xorLifeState()],
    ['Diagram: the four classes', 'classes', xorLifeState()],
    ['Diagram: links under inversion', 'links', minesState()],
  ])('offers "%s"', async (label, name, state) => {
    const page = await dialogFor(state);
    const plain = pictureIn(await snippetOf(page));
    await choose(page, label);
    const snippet = await snippetOf(page);
    expect(snippet).toContain(` diagram="${name}"`);
    expect(pictureIn(snippet)).not.toBe(plain);
    await previewIn(page).locator(`[diagram=${name}] .content > *`).last().waitFor();
  });

  it.each([
    ['XorLife', xorLifeState()],
    ['a game', minesState({ mode: 'game' })],
  ])('has a picture of %s, which goes live without moving the page', async (_, state) => {
    const snippet = await snippetOf(await dialogFor(state));
    for (const width of [800, 375]) {
      const viewport = { width, height: 900 };
      const still = await post(snippet, { viewport, javaScriptEnabled: false });
      const live = await post(snippet, { viewport });
      await eventually(() => latest(live)).toBeDefined();
      const [picture, end] = [still.locator('img'), still.locator('#after')];
      expect(await picture.isVisible()).toBe(true);
      expect(await live.locator('img').isVisible()).toBe(false);
      expect(await live.locator('[part=frame]').boundingBox()).toEqual(await picture.boundingBox());
      expect(await live.locator('#after').boundingBox()).toEqual(await end.boundingBox());
    }
  });

  it('makes room for a section that the reader opens', async () => {
    const reader = await post(await snippetOf(await dialogFor(xorLifeState())));
    const heightOf = async (part: Locator) => (await part.boundingBox())!.height;
    const before = await heightOf(figuresIn(reader));
    await reader.getByText('How it works').click();
    await eventually(() => heightOf(figuresIn(reader))).toBeGreaterThan(before + 100);
  });
});

describe('a loop and marks', () => {
  async function choosing(form: string, play: string, marks: string) {
    const page = await dialogFor(xorLifeState());
    await sendTo(page, form);
    await page.getByLabel('Loop through K').fill(play);
    await page.getByLabel('Ring cells').fill(marks);
    return page;
  }

  it.each(['html', 'iframe'])('go into the snippet for %s, as text', async (form) => {
    const marks = '0,0 "&<b>#; 1,0 {{$}}';
    const reader = await post(await snippetOf(await choosing(form, '0..2^2', marks)));
    const where = form === 'iframe' ? reader.frameLocator('iframe') : reader;
    await where.getByRole('button', { name: 'Pause' }).waitFor();
    expect(await figuresIn(where).getAttribute('marks')).toBe(marks);
    expect(await figuresIn(where).getAttribute('play')).toBe('0..2^2');
  });

  it('make a GIF for a README', async () => {
    const page = await choosing('markdown', '0..3', '0,0 P');
    const snippet = await snippetOf(page);
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save picture' }).click();
    const file = await saving;
    expect(snippet).toContain(
      `](${file.suggestedFilename()})](${site.server.url}?embed&play=0..3&`,
    );
    expect(readFileSync(await file.path(), 'latin1')).toMatch(/^GIF89a/);
  });

  it.each([
    ['5..2', '', '"5..2" is not a range of K'],
    ['', '0,0 1,1', '"0,0 1,1" is not a mark'],
  ])('give no snippet for %j and %j', async (play, marks, cause) => {
    const page = await choosing('iframe', play, marks);
    await page.getByRole('status').getByText(cause).waitFor();
    expect(await page.getByRole('button', { name: 'Copy snippet' }).count()).toBe(0);
  });
});

describe('a puzzle', () => {
  it('has the same snippets after its answer was revealed', async () => {
    const puzzle = xorLifeState({ mode: 'find-seed', cells: grid('.o./ooo/.o.'), k: 1n });
    const page = await dialogFor(puzzle);
    const unsolved = pictureIn(await snippetOf(page));
    expect(await page.getByRole('combobox', { name: 'Figure' }).count()).toBe(0);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Reveal' }).click();
    await page.getByRole('button', { name: 'Embed' }).click();
    const snippet = await snippetOf(page);
    expect(pictureIn(snippet)).toBe(unsolved);
    expect(await decodeLink(/ state="([^"]+)"/.exec(snippet)![1]!)).toEqual(puzzle);
  });

  it('to predict has its count in no picture or text', async () => {
    const page = await dialogFor(xorLifeState({ mode: 'predict', cells: grid('o'), k: 1234567n }));
    const script = await snippetOf(page);
    await sendTo(page, 'markdown');
    for (const text of [script, pictureIn(script), await snippetOf(page)]) {
      expect(text).toContain('1,234,567');
      expect(text).not.toMatch(/11,?018,?125/);
    }
  });
});

describe('the Markdown snippet', () => {
  const note = '](x) <b>*bold*</b> _it_\n\n`code`';

  it('names the picture that Save gives, and links to the live puzzle', async () => {
    const state = xorLifeState({ note });
    const page = await dialogFor(state);
    await sendTo(page, 'markdown');
    const reader = await post(await marked(await snippetOf(page)));
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save picture' }).click();
    const file = await saving;
    expect(readFileSync(await file.path(), 'utf8')).toMatch(/^<svg.*23 live cells/s);
    const link = reader.getByRole('link');
    expect(await link.getAttribute('href')).toBe(`${site.server.url}#${await encodeLink(state)}`);
    expect(await link.locator('img').getAttribute('src')).toBe(file.suggestedFilename());
    expect(await reader.locator('b, em, code').count()).toBe(0);
  });

  it('may hold the picture', async () => {
    const page = await dialogFor(minesState());
    await sendTo(page, 'markdown');
    await page.getByLabel('Put the picture inside the snippet').check();
    const reader = await post(await marked(await snippetOf(page)));
    const width = await reader.locator('img').evaluate((it: HTMLImageElement) => it.naturalWidth);
    expect(width).toBeGreaterThan(300);
  });
});

describe('the iframe snippet', () => {
  it.each([
    ['predict', xorLifeState({ mode: 'predict' }), 'input'],
    ['find-seed', xorLifeState({ mode: 'find-seed', cells: grid('.o./ooo/.o.'), k: 1n }), '.seed'],
    ['the explorer', xorLifeState(), 'input'],
    ['a game', minesState({ mode: 'game' }), '.card:not(.target) canvas'],
  ])('keeps what is played in %s in sight, in any column', async (_, state, played) => {
    const page = await dialogFor(state);
    await sendTo(page, 'iframe');
    const reader = await post(await snippetOf(page));
    const frame = reader.frameLocator('iframe');
    const overhang = () =>
      frame.locator(played).evaluate((part) => part.getBoundingClientRect().bottom - innerHeight);
    for (const width of [1000, 616, 375]) {
      await reader.setViewportSize({ width, height: 900 });
      await eventually(() => frame.locator('html').evaluate(() => innerWidth)).toBe(width - 18);
      expect(await overhang(), `at ${width}`).toBeLessThanOrEqual(0);
      const spare = await figuresIn(frame).evaluate((it) => innerHeight - it.clientHeight);
      expect(spare).toBe(0);
    }
  });

  it('is not offered when it is too long to load', async () => {
    const cells = cellsFrom(2600, 2600, () => Math.random() < 0.5);
    const page = await site.open();
    await page.evaluate(
      (link) => document.querySelector('oddgrid-xorlife')!.open(link),
      await encodeLink(xorLifeState({ cells, k: 0n })),
    );
    await eventually(async () => (await latest(page))?.count).toBeGreaterThan(3e6);
    await page.getByRole('button', { name: 'Embed' }).click();
    await sendTo(page, 'iframe');
    await page.getByText('too long for a browser to load').waitFor();
    expect(await page.getByRole('button', { name: 'Copy snippet' }).count()).toBe(0);
  });
});

describe('the manual’s recipe', () => {
  it('for a static picture goes live in its box', async () => {
    const page = await site.embed(recipes('Without scripts')[0]!);
    await expectCountIn(page, '23');
    expect((await page.locator('[part=frame]').boundingBox())!.height).toBe(440);
  });

  it('for smaller figures shows each of them', async () => {
    const page = await site.embed(recipes('Smaller figures')[0]!);
    await eventually(() => page.locator('.frame:not(.waiting)').count()).toBe(2);
    expect(await latest(page, 'oddgrid-error')).toBeUndefined();
    expect(await page.getByText('How it works').count()).toBe(0);
  });
});
