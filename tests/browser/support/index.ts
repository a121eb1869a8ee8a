import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { distFolder } from '../../support/paths.ts';
import { recordEvents } from './actions.ts';
import { hostPage, launch, newPage } from './browser.ts';
import { serve, type Server } from './server.ts';

export * from './actions.ts';
export * from './browser.ts';
export * from './figures.ts';
export * from './holding.ts';
export * from './recipes.ts';
export * from './server.ts';

export interface OpenOptions extends BrowserContextOptions {
  /** Runs in the page before its own scripts. */
  before?: () => void;
}

/**
 * Gives a test file a browser and the built site, served under a sub-path.
 * After each test its pages are closed, and an uncaught error in any of them fails it.
 */
export function useSite() {
  let browser: Browser;
  let server: Server;
  const errors: string[] = [];

  beforeAll(async () => {
    [browser, server] = await Promise.all([launch(), serve(distFolder, '/some/path/')]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    server.close();
    await browser.close();
  });

  /** `address` is relative to the site. */
  async function open(
    address = '#xorlife',
    { before, ...options }: OpenOptions = {},
  ): Promise<Page> {
    const page = await newPage(browser, errors, options);
    await page.context().addInitScript(recordEvents);
    if (before) await page.context().addInitScript(before);
    await page.goto(new URL(address, server.url).href);
    return page;
  }

  return {
    get server() {
      return server;
    },
    open,
    /** Opens a plain page that has the script tag and `body`. */
    embed: (body: string, options?: OpenOptions) => open(server.add(hostPage(body)), options),
  };
}
