import type { Locator, Page } from 'playwright-core';
import { eventually, latest } from './support/index.ts';

type Mines = HTMLElementTagNameMap['oddgrid-mines'];

/** The contest's example. One flip solves it, and the contest answer spends three. */
export const A = ['X..X', 'X.X.'];
export const B = ['X.X.', '.X..'];

export const figure = (attributes = '', a = A, b = B) =>
  `<oddgrid-mines a="${a.join('/')}" b="${b.join('/')}" ${attributes}></oddgrid-mines>`;

export const inputOf = (a: string[], b: string[]) =>
  [`${a.length} ${a[0]!.length}`, ...a, ...b, ''].join('\n');

export const boardOf = (page: Page, name: string) => page.getByRole('application', { name });

export const unfold = (page: Page, title: string) =>
  page.locator('oddgrid-mines:not([hidden]) summary', { hasText: title }).click();

export const mapOf = (page: Page, name: 'a' | 'b') =>
  page.evaluate(
    (key) => String(document.querySelector<Mines>('oddgrid-mines:not([hidden])')![key]).split('/'),
    name,
  );

export const expectSums = (page: Page, sumA: number, sumB: number) =>
  eventually(() => latest(page)).toEqual({ sumA, sumB });

export const scoreOf = (page: Page, name: string) =>
  page.locator(`oddgrid-mines:not([hidden]) dt:text-is("${name}") + dd`).innerText();

export const expectUnderB = (page: Page, text: string) =>
  eventually(() => page.locator('.stage .foot').last().innerText()).toContain(text);

export const spoken = (page: Page) =>
  page.locator('oddgrid-mines:not([hidden]) .spoken').textContent();

export const expectNotice = (page: Page, text: string | RegExp) =>
  page.locator('oddgrid-mines .notice', { hasText: text }).waitFor();

/** The centre of a cell of the example in an embed, whose cells are 44 pixels wide. */
export async function spotOf(board: Locator, column: number, row: number) {
  const { x, y, width, height } = (await board.boundingBox())!;
  return [x + width / 2 + 44 * (column - 1.5), y + height / 2 + 44 * (row - 0.5)] as const;
}

export async function clickCell(page: Page, name: string, column: number, row: number) {
  await page.mouse.click(...(await spotOf(boardOf(page, name), column, row)));
}

export const pictureOf = (board: Locator) =>
  board.evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
