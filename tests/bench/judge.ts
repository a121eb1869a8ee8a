import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { root } from '../../scripts/lib/paths.js';
import { enter, run } from '../browser/judge-support.ts';
import { launch, newPage } from '../browser/support/browser.ts';
import { serve } from '../browser/support/server.ts';
import { duration, ratio, type Table } from './table.ts';

const LISTINGS = ['xorlife.cpp', 'mines.cpp', 'xorlife.py', 'mines.py'];

function inTerminal(puzzle: string, path: string): number {
  // The benchmarks' TypeScript loader would be timed too.
  const env = { ...process.env, NODE_OPTIONS: '' };
  const start = performance.now();
  const words = [join(root, 'lib/node/cli.js'), 'stress', puzzle, '--seconds', '0', path];
  assert.equal(spawnSync(process.execPath, words, { env }).status, 0);
  return performance.now() - start;
}

async function inPage(page: Page): Promise<number> {
  const start = performance.now();
  assert.equal((await run(page)).verdict, 'accepted');
  return performance.now() - start;
}

export default async function (): Promise<Table[]> {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const page = await newPage(browser, []);
  const rows = [];
  try {
    for (const name of LISTINGS) {
      const [puzzle, path] = [name.split('.')[0]!, join(root, 'web/app/tutorials/listings', name)];
      await page.goto(`${server.url}#${puzzle}/test`);
      await page.reload();
      await enter(page, readFileSync(path, 'utf8'));
      // This downloads the compiler.
      if (puzzle === 'xorlife') await inPage(page).then(() => page.reload());
      const times = [await inPage(page), await inPage(page)];
      const command = inTerminal(puzzle, path);
      rows.push([
        name,
        duration(command),
        ...times.flatMap((ms) => [duration(ms), ratio(ms / command)]),
      ]);
    }
  } finally {
    server.close();
    await browser.close();
  }
  const columns = ['Listing', 'The command', 'The page, after a reload', 'Ratio', 'Again', 'Ratio'];
  return [{ title: 'The first pass, with the build', columns, rows }];
}
