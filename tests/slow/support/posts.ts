import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { encodeLink } from '../../../web/links/index.ts';
import type { PuzzleState } from '../../../web/model/state.ts';
import {
  COLOURS,
  copied,
  events,
  eventually,
  figuresIn,
  hiddenPartOf,
  PHONE,
  pixelsIn,
  sendTo,
  type useSite,
} from '../../browser/support/index.ts';
import { minesState, xorLifeState } from '../../links/states.ts';
import { execute, oddgrid } from '../../support/processes.ts';

// An author's post, whatever the generator: a loop, a marked figure and a puzzle.

type Site = ReturnType<typeof useSite>;

export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
/** What some generator or other would act on. */
const MARKUP = '{{ a }} {% b %} {#c} <i>"d"</i> $e$ *f* `g` \\';

export const writeSite = (folder: string) => expect(oddgrid(['site', folder]).status).toBe(0);

export function succeed(cwd: string, command: string, args: string[]): void {
  const env = { ...process.env, NODE_ENV: 'production' };
  const { status, stdout, stderr } = execute(command, args, { cwd, env, timeout: 600_000 });
  expect(status, stdout + stderr).toBe(0);
}

export async function dialogFor(site: Site, state: PuzzleState, form: string): Promise<Page> {
  const page = await site.open(`#${await encodeLink(state)}`);
  await page.getByRole('button', { name: 'Embed' }).click();
  await sendTo(page, form);
  return page;
}

export async function postFromDialog(site: Site, form: string): Promise<string> {
  const loop = await dialogFor(site, xorLifeState({ note: MARKUP }), form);
  await loop.getByRole('combobox', { name: 'Figure' }).selectOption({ index: 1 });
  await loop.getByLabel('Loop through K').fill('0..15');
  const snippets = [await copied(loop, 'Copy snippet')];
  const marked = await dialogFor(site, minesState(), form);
  await marked.getByLabel('Controls').uncheck();
  await marked.getByLabel('Ring cells').fill('a:1,0 {"P"}');
  snippets.push(await copied(marked, 'Copy snippet'));
  const puzzle = await dialogFor(site, xorLifeState({ mode: 'predict' }), form);
  snippets.push(await copied(puzzle, 'Copy snippet'));
  for (const page of [loop, marked, puzzle]) await page.close();
  return snippets.join('\n\nSome words.\n\n');
}

/** Reads the post on a small phone, and prints it. */
export async function expectPostToWork(page: Page): Promise<void> {
  const figures = figuresIn(page);
  await eventually(() => page.locator('.frame:not(.waiting)').count()).toBe(3);
  await figures.first().scrollIntoViewIfNeeded();
  const counts = async () =>
    (await events(page, 'oddgrid-result')).map(({ detail }) => detail.count);
  await eventually(counts).toEqual(expect.arrayContaining([7n, 15n, 23n]));
  expect(await figures.first().getByText('How it works').count()).toBe(0);
  await eventually(() =>
    pixelsIn(figures.nth(1).locator('canvas').first(), COLOURS.accent),
  ).toBeGreaterThan(20);
  for (const figure of await figures.all()) expect(await hiddenPartOf(figure)).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await page.getByRole('link', { name: 'Open in the full page' }).count()).toBe(3);

  await figures.last().getByRole('textbox').fill('23');
  await figures.last().getByRole('button', { name: 'Check' }).click();
  await eventually(() => events(page, 'oddgrid-solved')).toHaveLength(1);
  const { stdout } = execute('pdftotext', ['-layout', '-', '-'], { input: await page.pdf() });
  expect(stdout).toMatch(/Live cells at K[^]*Sum of A[^]*Predict the count/i);
  expect(await events(page, 'oddgrid-error')).toEqual([]);
}
