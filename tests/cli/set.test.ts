import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodeContent, decodeLink, encodeLink } from '../../web/links/index.ts';
import { FIND_SEED, GAME, LESSON, PREDICT } from '../links/sets.ts';
import { minesState, xorLifeState } from '../links/states.ts';
import { scratchFolder, writeFiles } from '../support/paths.ts';
import { oddgrid } from '../support/processes.ts';

const folder = scratchFolder();
const MINES = '2 4\nX..X\nX.X.\nX.X.\n.X..\n';
const WORDS = '<b>"$(x)" 题</b>';
const [predict, game, lesson] = await Promise.all([PREDICT, GAME, LESSON].map(encodeLink));

const refusal = (cause: RegExp) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(cause) as string,
});

describe('link --mode', () => {
  it.each([
    [['--mode', 'predict', '-k', '3'], 'oo/o.', PREDICT],
    [['--mode', 'find-seed', '-k', '1'], '#N Dot\nx = 1, y = 1\no!', FIND_SEED],
    [
      ['--mode=Game', '--title', WORDS, '--note', 'a\nb'],
      MINES,
      { ...GAME, title: WORDS, note: 'a\nb' },
    ],
    [['--mode', 'explore', '--title', 'Mine'], '2 2 3\noo\no.\n', xorLifeState({ title: 'Mine' })],
  ])('%j makes that puzzle, and keeps its answer out', async (options, text, state) => {
    expect(await decodeLink(oddgrid(['link', ...options], text).stdout)).toEqual(state);
  });

  it.each([
    [['--mode', 'game', '-k', '3'], 'oo/o.', /explore, find-seed, predict/],
    [['--mode', 'predict'], MINES, /workbench, game/],
    [['--mode', 'predict'], 'oo/o.', /Give -k/],
    [['--mode', 'find-seed', '-k', '3'], '../..', /live cells/],
    [['--mode', 'find-seed', '-k', '2048'], 'o', /at most 4,096 cells on a side/],
  ])('%j is refused for %j', (options, text, cause) => {
    expect(oddgrid(['link', ...options], text)).toEqual(refusal(cause));
  });
});

describe('set', () => {
  it('joins links in order, with its words and its help, for any site', async () => {
    const site = 'https://example.org/oddgrid/';
    const options = ['--title', WORDS, '--note', 'Go', '--allow', 'none', '--site', site];
    const { stdout } = oddgrid(['set', `${site}#${game}`, predict!, ...options]);
    expect(stdout).toMatch(/^https:\/\/example.org\/oddgrid\/#og1-\w+\n$/);
    const set = { title: WORDS, note: 'Go', help: 'none', puzzles: [GAME, PREDICT], at: 0 };
    expect(await decodeContent(stdout)).toEqual(set);
  });

  it('reads files and standard input, and carries on a set', async () => {
    writeFiles(folder, {
      'links.txt': Buffer.from(`\ufeff${lesson}\r\n\r\n${game}\r\n`, 'utf16le'),
    });
    const { stdout } = oddgrid(['set', join(folder, 'links.txt'), '-'], `${predict}\n`);
    const puzzles = [...LESSON.puzzles, GAME, PREDICT];
    expect(await decodeContent(stdout)).toEqual({ ...LESSON, puzzles });
  });

  it('names the link that it refuses, and why', async () => {
    const even = await encodeLink(minesState({ mode: 'game', b: GAME.a }));
    const cases: [string[], RegExp][] = [
      [[game!, predict!.slice(0, -2)], /Link 2: This link is damaged/],
      [[await encodeLink(xorLifeState()), game!], /Link 1: .*link --mode/],
      [[even], /equal sums/],
      [[game!, ''], /empty/],
      [Array<string>(51).fill(game!), /at most 50 puzzles/],
      [[game!, '--allow', 'all'], /reveal, hints, none/],
      [[], /no link in standard input/],
      [[game!, 'og1-x', '--lang', 'zh'], /第 2 个链接：链接已损坏/],
    ];
    for (const [words, cause] of cases)
      expect(oddgrid(['set', ...words], '')).toEqual(refusal(cause));
  });
});
