import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import { call } from '../../web/engine/client.ts';
import { adapted, rasterOf } from '../../web/figures/camera.ts';
import { mix } from '../../web/figures/palette.ts';
import { LIGHT } from '../../web/figures/themes.ts';
import { encodeLink } from '../../web/links/index.ts';
import type { Rule } from '../../web/model/rule.ts';
import { xorLifeState } from '../../web/model/xorlife.ts';
import { eventually, latest } from './support/index.ts';

type XorLife = HTMLElementTagNameMap['oddgrid-xorlife'];

export const STILL = { reducedMotion: 'reduce' } as const;

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

/** Opens or closes a section. A click is lost if a result arrives above it between press and release. */
export async function unfold(page: Page, title: string): Promise<void> {
  const summary = page.locator('oddgrid-xorlife:not([hidden]) summary', { hasText: title }).first();
  const isOpen = () => summary.evaluate((each) => each.closest('details')!.open);
  const before = await isOpen();
  await summary.click();
  if ((await isOpen()) === before) await summary.click();
}

export const viewerOf = (page: Page) => page.getByRole('application', { name: /^Generation K/ });

export const seedOf = (page: Page) => page.getByRole('application', { name: /^Seed/ });

export const kField = (page: Page) => page.getByRole('textbox', { name: 'Generation K' });

/** Types a whole K, without Enter, and waits until it is taken. */
export async function typeK(page: Page, k: bigint): Promise<void> {
  await kField(page).fill(String(k));
  await eventually(() => property(page, 'k')).toBe(String(k));
}

export const expectCount = (page: Page, count: bigint) =>
  eventually(async () => (await latest(page))?.count).toBe(count);

export const property = (page: Page, name: 'pattern' | 'k' | 'rule' | 'mode' | 'target') =>
  page.evaluate(
    (key) => String(document.querySelector<XorLife>('oddgrid-xorlife:not([hidden])')![key]),
    name,
  );

export const cameraOf = (page: Page) =>
  page.evaluate(
    () => document.querySelector<XorLife>('oddgrid-xorlife:not([hidden])')!.current!.camera,
  );

/** Waits until the viewer shows the frame for its current view. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await viewerOf(page).and(page.locator('[aria-busy=false]')).waitFor();
}

const HALO = mix(LIGHT.canvas, LIGHT.accent, 0.22);

/** The canvas as rows of `o` where it is opaque and no halo, a character per device pixel. */
export const paintedRows = (canvas: Locator) =>
  canvas.evaluate((element: HTMLCanvasElement, halo) => {
    const { width, height } = element;
    const { data } = element.getContext('2d')!.getImageData(0, 0, width, height);
    const isPainted = (at: number) =>
      data[at + 3] === 255 && halo.some((value, part) => Math.abs(data[at + part]! - value) > 2);
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => (isPainted(4 * (y * width + x)) ? 'o' : '.')).join(
        '',
      ),
    );
  }, HALO);

/** The blocks that the viewer shows, once its camera has left the fitted view. */
export async function rasterOn(page: Page) {
  const screen = await viewerOf(page).evaluate(({ width, height }: HTMLCanvasElement) => ({
    width,
    height,
    ratio: devicePixelRatio,
  }));
  return rasterOf(adapted((await cameraOf(page))!, screen), screen);
}

/** The address of the page with this seed open. */
export async function addressOf(rows: string, k: bigint, rule = '010/111/010') {
  const { cells } = await call('readPattern', { text: rows });
  return `#${await encodeLink(xorLifeState(cells, k, rule as Rule))}`;
}

export async function downloaded(page: Page, buttonName: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, buttonName)]);
  return readFile(await download.path());
}
