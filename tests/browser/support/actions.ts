import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';

export interface Heard {
  type: string;
  /** The `id` of the element that fired it. */
  id: string;
  detail: { count?: bigint; sumA?: number; sumB?: number; message?: string; code?: string };
}

type Listening = typeof window & { heard: Heard[] };
type EventName = 'oddgrid-result' | 'oddgrid-error' | 'oddgrid-solved';

/** Runs in the page, before its own scripts. */
export function recordEvents(): void {
  const heard: Heard[] = ((window as Listening).heard = []);
  for (const type of ['oddgrid-result', 'oddgrid-error', 'oddgrid-solved']) {
    addEventListener(type, (event) => {
      const { detail } = event as CustomEvent<Heard['detail']>;
      heard.push({ type, id: (event.target as Element).id, detail });
    });
  }
}

/** The events of one name since the page loaded. */
export async function events(page: Pick<Page, 'evaluate'>, name: EventName): Promise<Heard[]> {
  const heard = await page.evaluate(() => (window as Listening).heard);
  return heard.filter(({ type }) => type === name);
}

/** The detail of the latest such event, for use with `expect.poll`. */
export const latest = async (page: Pick<Page, 'evaluate'>, name: EventName = 'oddgrid-result') =>
  (await events(page, name)).at(-1)?.detail;

/** Pastes through the real clipboard, into whatever has the focus. */
export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

export async function dropFile(target: Locator, name: string, content: string | Uint8Array) {
  const bytes = new Uint8Array(Buffer.from(content));
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const data = new DataTransfer();
      data.items.add(new File([file.bytes], file.name, file));
      return data;
    },
    // The system gives a file its type by its name.
    { name, bytes, type: name.endsWith('.png') ? 'image/png' : '' },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

export type Finger = readonly [x: number, y: number];

/** Moves one finger or more from `from` to `to`, in the window's CSS pixels, as real touches. */
export async function touch(page: Page, from: Finger[], to: Finger[] = from, steps = 8) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= steps; step++) {
    const touchPoints = from.map(([x, y], id) => ({
      id,
      x: x + ((to[id]![0] - x) * step) / steps,
      y: y + ((to[id]![1] - y) * step) / steps,
    }));
    const type = step ? 'touchMove' : 'touchStart';
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** What axe-core finds serious or critical. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as typeof window & { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      iframes: false,
    }),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
