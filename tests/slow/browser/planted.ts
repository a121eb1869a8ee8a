import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import type { Puzzle } from '../../../web/model/state.ts';
import { judged } from '../../browser/judge-support.ts';
import { launch, newPage, serve, type Server } from '../../browser/support/index.ts';
import { MISTAKES, solution } from '../../cli/solutions.ts';

export const LONG = { timeout: 900_000 };

/** One page for all of a file's tests, so that the compiler starts once. Gives its verdict on a source. */
export function useJudge() {
  let browser: Browser;
  let server: Server;
  let page: Page;
  const errors: string[] = [];
  beforeAll(async () => {
    [browser, server] = await Promise.all([launch(), serve()]);
    page = await newPage(browser, errors);
  });
  afterAll(async () => {
    server.close();
    await browser.close();
    expect(errors).toEqual([]);
  });
  return async (puzzle: Puzzle, source: string) => {
    await page.goto(`${server.url}#${puzzle}/test`);
    // This forgets the case that failed last.
    await page.locator(`#${puzzle}-panel`).getByLabel('Open…').selectOption('The starter');
    return { ...(await judged(page, source)), page, server };
  };
}

export function catchesEveryMistake(puzzle: Puzzle): void {
  const judge = useJudge();
  const { tiny, larger } = MISTAKES[puzzle];
  const source = readFileSync(solution(`${puzzle}-mistakes.cpp`), 'utf8');

  it.for([...tiny, ...larger])('the page catches %s, and shrinks it', LONG, async (mistake) => {
    const { verdict, input, words } = await judge(
      puzzle,
      source.replace('argv[1] : ""', `argv[1] : "${mistake}"`),
    );
    expect(['wrong', 'malformed', 'crash', 'time', 'memory'], words).toContain(verdict);
    const [height, width] = input!.split(/\s/, 2).map(Number);
    expect(height! * width! <= 4).toBe(tiny.includes(mistake));
  });

  it('the page accepts it with no mistake', LONG, async () => {
    expect((await judge(puzzle, source)).verdict).toBe('accepted');
  });
}
