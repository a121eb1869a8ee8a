import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { decodeLink } from '../../../web/links/index.ts';
import type { PuzzleState } from '../../../web/model/state.ts';
import { events, type Finger } from './actions.ts';

/** `expect.poll`, patient enough for a busy machine. */
export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 30_000 });

/** The two contest examples, whose results are `RESULTS`. */
export const XORLIFE = '<oddgrid-xorlife pattern="oo/o." k="3"></oddgrid-xorlife>';
export const MINES = '<oddgrid-mines a="X..X/X.X." b="X.X./.X.."></oddgrid-mines>';
export const RESULTS = [{ count: 23n }, { sumA: 10, sumB: 9 }];

export const figuresIn = (page: Pick<Page, 'locator'>) =>
  page.locator('oddgrid-xorlife, oddgrid-mines').filter({ visible: true });

/** Scrolls past every figure, as a reader would, and waits for these results among others. */
export async function expectResults(page: Page, expected: object[] = RESULTS): Promise<void> {
  await eventually(async () => {
    for (const figure of await figuresIn(page).all()) await figure.scrollIntoViewIfNeeded();
    return (await events(page, 'oddgrid-result')).map(({ detail }) => detail);
  }).toEqual(expect.arrayContaining(expected));
}

export const expectCountIn = (figure: Pick<Locator, 'locator'>, count: string) =>
  eventually(() => figure.locator('[part=count]').allTextContents()).toEqual([count]);

export const stateIn = async (figure: Locator): Promise<PuzzleState> =>
  decodeLink(await figure.evaluate((each: HTMLElementTagNameMap['oddgrid-mines']) => each.link()));

export const canvasIn = (scope: Pick<Locator, 'getByRole'>, name: string) =>
  scope.getByRole('application', { name: new RegExp(`^${name}`) });

/** A point this many CSS pixels from the middle of `target`, in the window. */
export async function pointIn(target: Locator, right = 0, down = 0): Promise<Finger> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2 + right, y + height / 2 + down];
}

export const isDark = (figure: Locator) =>
  figure
    .locator('[part=frame]')
    .evaluate((frame) => getComputedStyle(frame).colorScheme === 'dark');

/** Presses a dialog's copy button, and gives what the clipboard then holds. */
export async function copied(page: Page, button: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.getByRole('button', { name: button }).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(read).not.toBe('');
  return read();
}

/** Tells the Embed dialog where the snippet will go. */
export const sendTo = (page: Page, form: string) =>
  page.getByRole('combobox', { name: 'Where will it go?' }).selectOption(form);

/** How many of a canvas's pixels have a colour, such as `0xb52a5c`. */
export const pixelsIn = (canvas: Locator, colour: number) =>
  canvas.evaluate((it: HTMLCanvasElement, wanted) => {
    const { data } = it.getContext('2d')!.getImageData(0, 0, it.width, it.height);
    const view = new DataView(data.buffer);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += Number(view.getUint32(at) >>> 8 === wanted);
    return count;
  }, colour);

/** The light theme's. */
export const COLOURS = { live: 0x261a5e, accent: 0xb52a5c };

/** The most by which anything in a figure has to be scrolled, in pixels. */
export const hiddenPartOf = (figure: Locator) =>
  figure.evaluate(({ shadowRoot }) =>
    Math.max(
      ...[...shadowRoot!.querySelectorAll('.content, .side')].flatMap((part) => [
        part.scrollHeight - part.clientHeight,
        part.scrollWidth - part.clientWidth,
      ]),
    ),
  );
