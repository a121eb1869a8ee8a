import type { Frame, Page } from 'playwright-core';
import type { VerdictDetail } from '../../web/app/testing/running.ts';

export const editorIn = (page: Page | Frame) =>
  page.getByRole('textbox', { name: 'Your solution' });
export const paneIn = (page: Page | Frame) => page.getByRole('region', { name: 'The result' });

/** In place of what the editor holds. */
export async function enter(page: Page, source: string): Promise<void> {
  await editorIn(page).press('ControlOrMeta+A');
  await page.keyboard.insertText(source);
}

/** Presses Run, and gives the verdict's event with the words on screen. */
export async function run(page: Page | Frame): Promise<VerdictDetail & { words: string }> {
  const heard = await page.evaluateHandle(() => ({
    detail: new Promise<VerdictDetail>((resolve) =>
      addEventListener('oddgrid-verdict', (event) =>
        resolve((event as CustomEvent<VerdictDetail>).detail),
      ),
    ),
  }));
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const detail = await heard.evaluate((each) => each.detail);
  return { ...detail, words: await paneIn(page).innerText() };
}

export async function judged(page: Page, source: string) {
  await enter(page, source);
  return run(page);
}

/** A XorLife solution's arithmetic in JavaScript, which is right only with `BigInt`. */
export const countIn = (type: 'Number' | 'BigInt') => `function count(field, k) {
  let level = new Map([[JSON.stringify(field.flatMap((row, y) => [...row].flatMap((c, x) => (c === 'o' ? [y * 64 + x] : [])))), ${type}(1)]]);
  for (; k; k >>= 1) {
    const next = new Map();
    for (const [key, times] of level) {
      const pieces = [new Set(), new Set(), new Set(), new Set()];
      for (const cell of JSON.parse(key)) for (const move of k & 1 ? [65, 1, 129, 64, 66] : [0]) {
        const y = (cell + move) >> 6, x = (cell + move) & 63, piece = pieces[(y & 1) * 2 + (x & 1)];
        if (!piece.delete((y >> 1) * 64 + (x >> 1))) piece.add((y >> 1) * 64 + (x >> 1));
      }
      for (const piece of pieces) {
        const name = JSON.stringify([...piece].sort());
        next.set(name, (next.get(name) ?? ${type}(0)) + times);
      }
    }
    level = next;
  }
  return [...level].reduce((sum, [key, times]) => sum + ${type}(JSON.parse(key).length) * times, ${type}(0));
}
`;

export const READS_WORDS = `const [n, m, k, ...field] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);\n`;
