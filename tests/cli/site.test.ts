import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root, scratchFolder, writeFiles } from '../support/paths.ts';
import { oddgrid } from '../support/processes.ts';

const scratch = scratchFolder();
const RECORD = '.oddgrid-site.json';
const namesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

it('writes the package’s site beside what is there', () => {
  const [folder, own] = [join(scratch, 'a b/whole'), join(root, 'lib/site')];
  writeFiles(folder, { CNAME: 'example.org' });
  expect(oddgrid(['site', folder])).toMatchObject({ status: 0, stdout: '' });
  expect(namesIn(folder)).toEqual([RECORD, 'CNAME', ...namesIn(own)].sort());
  expect(read(folder, 'oddgrid.js')).toBe(read(own, 'oddgrid.js'));
});

it.each([
  'https://example.org/a&$1',
  'https://example.org/a&$1/',
  'https://example.org/a&$1/index.html',
])('gives every page its addresses under %s', (url) => {
  const folder = join(scratch, 'addressed');
  expect(oddgrid(['site', folder, '--url', url]).status).toBe(0);
  const pages = namesIn(folder).filter((name) => name.endsWith('.html'));
  expect(pages).toContain(join('tutorials/zh/mines.html'));
  const site = 'https://example.org/a&amp;$1/';
  for (const name of pages) {
    const own = name === 'index.html' ? '' : name.replaceAll('\\', '/');
    expect(read(folder, name)).toContain(`"og:url" content="${site}${own}"`);
    expect(read(folder, name)).toContain(`"og:image" content="${site}screenshot.png"`);
  }
});

it('replaces and removes what an earlier version wrote, if it is unchanged', () => {
  const folder = join(scratch, 'upgraded');
  const hash = createHash('sha256').update('old').digest('hex');
  const written = { 'app.js': hash, 'gone.js': hash, 'edited.js': hash };
  writeFiles(folder, {
    'app.js': 'old',
    'gone.js': 'old',
    'edited.js': 'mine',
    [RECORD]: JSON.stringify({ written }),
  });
  expect(oddgrid(['site', folder]).status).toBe(0);
  expect(read(folder, 'app.js')).toBe(read(root, 'lib/site/app.js'));
  expect([existsSync(join(folder, 'gone.js')), read(folder, 'edited.js')]).toEqual([false, 'mine']);
  writeFiles(folder, { 'index.html': 'edited' });
  expect(oddgrid(['site', folder]).status).toBe(2);
  expect(read(folder, 'index.html')).toBe('edited');
});

it.each([
  ['index.html', 'index.html is in the way'],
  ['oddgrid.js/inside', 'oddgrid.js is in the way'],
  [RECORD, 'json is in the way'],
  ['tutorials', "Can't write"],
])('writes nothing where someone else’s %s is', (name, cause) => {
  const folder = join(scratch, `taken-${name.replace('/', '-')}`);
  writeFiles(folder, { [name]: 'mine' });
  const before = namesIn(folder);
  const { status, stderr } = oddgrid(['site', folder]);
  expect([status, namesIn(folder), read(folder, name)]).toEqual([2, before, 'mine']);
  expect(stderr).toContain(cause);
});

it.each(['example.org/oddgrid', '/oddgrid/', 'https://example.org/#mines', 'localhost:8080'])(
  'refuses the address %s',
  (url) => {
    const folder = join(scratch, 'never');
    const { status, stderr } = oddgrid(['site', folder, '--url', url]);
    expect([status, existsSync(folder)]).toEqual([2, false]);
    expect(stderr).toContain('--url takes the whole address');
  },
);
