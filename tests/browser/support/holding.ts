import type { Page } from 'playwright-core';

declare global {
  interface Window {
    /** The operation whose requests are kept from the workers, which makes it as slow as needed. */
    holding?: string;
    held: (() => void)[];
  }
}

/** Runs in the page, before its own scripts. */
export function holdRequests(): void {
  window.held = [];
  window.Worker = class extends Worker {
    override postMessage(message: { name?: string }, transfer: unknown): void {
      const post = () => super.postMessage(message, transfer as Transferable[]);
      if (message.name && message.name === window.holding) window.held.push(post);
      else post();
    }
  };
}

export const release = (page: Page) =>
  page.evaluate(() => {
    delete window.holding;
    for (const post of window.held.splice(0)) post();
  });
