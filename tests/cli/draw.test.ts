import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { draw } from '../../web/library/index.ts';
import { root, scratchFolder } from '../support/paths.ts';
import { CLI, execute, oddgrid } from '../support/processes.ts';

const folder = scratchFolder();
const QUIET = { status: 0, stdout: '', stderr: '' };
const LINK_FILE = join(root, 'tests/fixtures/links/v1-mines-output.oddgrid');

it('writes the library’s picture, in the format that the file’s name gives', async () => {
  const words = ['-k', '2..5', '--rule', 'fredkin', '--size', '300', '--theme', 'dark'];
  const options = { k: '2..5', rule: 'fredkin', size: 300, theme: 'dark' } as const;
  const [svg, png] = [join(folder, 'a.svg'), join(folder, 'a.PNG')];
  for (const path of [svg, png])
    expect(oddgrid(['draw', ...words, '-o', path], 'oo/o.')).toEqual(QUIET);
  expect(readFileSync(svg, 'utf8')).toBe(`${await draw('oo/o.', options)}\n`);
  expect(new Uint8Array(readFileSync(png))).toEqual(
    await draw('oo/o.', { ...options, format: 'png' }),
  );
});

it('writes the library’s GIF of a window with marks', async () => {
  const path = join(folder, 'loop.gif');
  const words = ['-k', '0..3', '--window', '-2,-2,5,6', '--marks', '-1,0 P', '-o', path];
  expect(oddgrid(['draw', ...words], 'o')).toEqual(QUIET);
  const window = { x: -2, y: -2, width: 5, height: 6 };
  expect(new Uint8Array(readFileSync(path))).toEqual(
    await draw('o', { k: '0..3', window, marks: '-1,0 P', format: 'gif' }),
  );
});

it('takes a released link as a file, as an argument and through a pipe', async () => {
  const link = readFileSync(LINK_FILE, 'utf8').trim();
  const stdout = `${await draw(link)}\n`;
  expect(oddgrid(['draw', LINK_FILE, '-o', '-'])).toEqual({ ...QUIET, stdout });
  expect(oddgrid(['draw', link, '-o', '-'])).toEqual({ ...QUIET, stdout });
  expect(oddgrid(['draw', '-o', '-'], link)).toEqual({ ...QUIET, stdout });
});

it.each([
  ['o', [], '-o must name the picture'],
  ['o', ['-o', 'bad.jpg'], '-o must name the picture'],
  ['o', ['--size', '9000', '-o', 'bad.png'], 'limit of 8192×8192'],
  ['o', ['--size', '1e3', '-o', 'bad.png'], 'whole number of pixels'],
  ['o', ['--theme', 'blue', '-o', 'bad.png'], '--theme is "blue"'],
  ['1 2\nX.\n.X\n', ['-o', 'bad.png'], 'as SVG'],
  ['o', ['-o', 'no/such/bad.png'], "Can't write"],
])('refuses %j with %j, and writes nothing', (input, words, cause) => {
  const { status, stderr } = execute(process.execPath, [CLI, 'draw', ...words], {
    input,
    cwd: folder,
  });
  expect([status, existsSync(join(folder, 'bad.png'))]).toEqual([2, false]);
  expect(stderr).toContain(cause);
});

const manual = readFileSync(join(root, 'docs/cli.md'), 'utf8');
const commands = /```sh\n(.*?)\n```/s.exec(manual)![1]!;

it('runs the recipes of its manual', () => {
  const script = `set -e; oddgrid() { "${process.execPath}" "${CLI}" "$@"; }\n${commands}`;
  expect(execute('sh', ['-c', script], { cwd: folder })).toEqual(QUIET);
  const pictures = [...script.matchAll(/-o (\S+)/g)].map(([, name]) => join(folder, name!));
  expect(pictures.length).toBeGreaterThan(0);
  expect(pictures.filter((path) => !existsSync(path))).toEqual([]);
});
