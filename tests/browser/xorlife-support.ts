import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { eventually, latest } from './support/index.ts';

export const STILL = { reducedMotion: 'reduce' } as const;

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

export const unfold = (page: Page, title: string) =>
  page.locator('oddgrid-xorlife summary', { hasText: title }).click();

export const viewerOf = (page: Page) => page.getByRole('application', { name: /^Generation K/ });

export const expectCount = (page: Page, count: bigint) =>
  eventually(async () => (await latest(page))?.count).toBe(count);

export const property = (page: Page, name: 'pattern' | 'k' | 'rule' | 'mode' | 'target') =>
  page.evaluate((key) => String(document.querySelector('oddgrid-xorlife')![key]), name);

export const cameraOf = (page: Page) =>
  page.evaluate(() => document.querySelector('oddgrid-xorlife')!.current!.camera);

/** Waits until the viewer shows the frame for its current view. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await viewerOf(page).and(page.locator('[aria-busy=false]')).waitFor();
}

/** The canvas as rows of `o` where anything is painted opaquely, a character per device pixel. */
export const paintedRows = (canvas: Locator) =>
  canvas.evaluate((element: HTMLCanvasElement) => {
    const { width, height } = element;
    const { data } = element.getContext('2d')!.getImageData(0, 0, width, height);
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        data[4 * (y * width + x) + 3] === 255 ? 'o' : '.',
      ).join(''),
    );
  });

export async function downloaded(page: Page, buttonName: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, buttonName)]);
  return readFile(await download.path());
}
