import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { decodeLink } from '../../web/links/index.ts';
import { launch, newPage } from '../browser/support/browser.ts';
import { root, scratchFolder } from '../support/paths.ts';
import { CLI, execute, oddgrid } from '../support/processes.ts';

const folder = scratchFolder();
mkdirSync(join(folder, 'bin'));
symlinkSync(CLI, join(folder, 'bin/oddgrid'));

const program = (name: string, text: string) =>
  writeFileSync(join(folder, name), text, { mode: 0o755 });

program(
  'generate',
  `#!/usr/bin/env node
  let state = Number(process.argv[2]);
  const cell = () => '.X'[((state = (state * 48271) % 2147483647) >> 7) & 1];
  console.log('3 5');
  for (let row = 0; row < 6; row++) console.log(Array.from({ length: 5 }, cell).join(''));`,
);

/** The usual solution, which prints A when it is at most `limit` flips from B. */
const solution = (limit: string) => `#!/usr/bin/env node
  const [n, m, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
  const a = rows.slice(0, n).join('\\n'), b = rows.slice(n).join('\\n');
  const flips = [...a].filter((cell, at) => cell !== b[at]).length;
  console.log(flips <= ${limit} ? a : a.replace(/[X.]/g, (cell) => (cell === 'X' ? '.' : 'X')));`;

/** Runs the loop just as the manual gives it, for fewer rounds. */
function stressTest() {
  const manual = readFileSync(join(root, 'docs/cli.md'), 'utf8');
  const loop = /```sh\n(for i in .*?)```/s.exec(manual)![1]!.replace('1000', '12');
  const PATH = join(folder, 'bin') + delimiter + process.env.PATH;
  return execute('sh', ['-c', loop], { cwd: folder, env: { ...process.env, PATH } });
}

describe('a contestant stress-tests a Mine-Sweeper II program in a shell loop', () => {
  it('and a right one passes every round', () => {
    program('solution', solution('Math.floor(n * m / 2)'));
    expect(stressTest()).toEqual({ status: 0, stdout: '', stderr: 'ok\n'.repeat(12) });
  });

  it('and opens the case that a wrong one fails in the page', async () => {
    program('solution', solution('Math.ceil(n * m / 2)'));
    const { stdout, stderr } = stressTest();
    expect(stderr).toMatch(/wrong answer .*\b8\b.*\b7\b.*\n$/);

    const [input, output] = ['in.txt', 'out.txt'].map((name) =>
      readFileSync(join(folder, name), 'utf8'),
    );
    expect(await decodeLink(stdout)).toMatchObject({
      ...(await call('readMines', { input: input! })),
      output: await call('readMap', { text: output! }),
    });

    const browser = await launch();
    try {
      const errors: string[] = [];
      const page = await newPage(browser, errors);
      await page.goto(stdout.trim());
      await page
        .locator('oddgrid-mines')
        .getByText(/\b8\b.*\b7\b/)
        .first()
        .waitFor();
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});

describe('link', () => {
  it('carries a pattern with its rule and exact K, to any site', async () => {
    const site = 'https://example.org/oddgrid/';
    const args = ['link', '--site', site, '-k', '2^53+1', '--rule', 'fredkin'];
    const { stdout } = oddgrid(args, 'oo/o.');
    expect(stdout.split('#')[0]).toBe(site);
    expect(await decodeLink(stdout)).toMatchObject({
      cells: (await call('readPattern', { text: 'oo/o.' })).cells,
      k: 9007199254740993n,
      rule: '111/111/111',
    });
  });

  it.each([
    ['2 2\nX.\n..\n', 'xorlife'],
    ['2 2\nX.\n..\n..\n.X\n', 'mines'],
  ])('tells which puzzle %j is', async (text, puzzle) => {
    expect(await decodeLink(oddgrid(['link'], text).stdout)).toMatchObject({ puzzle });
  });

  it('gives both causes for a text that is neither', () => {
    const { status, stderr } = oddgrid(['link'], '2 2\nX.\n..\n..\n');
    expect(status).toBe(2);
    expect(stderr).toMatch(/As mine maps: .*\n.*As a pattern: /);
  });
});
