import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { build, createServer, preview } from 'vite';
import type { Browser } from 'playwright-core';
import { launch, newPage } from '../browser/support/browser.ts';
import { root, scratchFolder, writeFiles } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

const INSTALL_MS = 1_200_000;
const scratch = scratchFolder();

// The settings of the `npm test` that is running this must not reach a user's npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|NODE_ENV)/.test(name),
  ),
);

function succeed(cwd: string, command: string, args: string[], input = ''): string {
  const { status, stdout, stderr } = execute(command, args, {
    cwd,
    env,
    input,
    timeout: INSTALL_MS,
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

/** The checkout's files as they stand, without anything built. */
function copyOfSources(name: string): string {
  const folder = join(scratch, name);
  const files = succeed(root, 'git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  for (const file of files.split('\0').filter((each) => each && existsSync(join(root, each)))) {
    cpSync(join(root, file), join(folder, file));
  }
  return folder;
}

function gitRepository(): string {
  const folder = copyOfSources('repository');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  succeed(folder, 'git', ['init', '--quiet']);
  succeed(folder, 'git', ['add', '.']);
  succeed(folder, 'git', [...author, 'commit', '--quiet', '--no-gpg-sign', '--message=Test']);
  return `git+${pathToFileURL(folder).href}`;
}

/** Packs the lib/ that `npm test` has built: building it again would pull it from other tests. */
function tarball(): string {
  const folder = copyOfSources('packed');
  cpSync(join(root, 'lib'), join(folder, 'lib'), { recursive: true });
  succeed(folder, 'npm', ['pkg', 'delete', 'scripts.prepare']);
  return join(folder, succeed(folder, 'npm', ['pack', '--silent']).trim());
}

const FILES = {
  'package.json': '{ "name": "reader", "private": true, "type": "module" }',
  'index.html': `<!doctype html><oddgrid-xorlife pattern="oo/o." k="3"></oddgrid-xorlife>
    <output id="library"></output><output id="element"></output>
    <script type="module" src="./main.ts"></script>`,
  'main.ts': `import { countAlive, fewestFlips, OddgridError } from 'oddgrid';
    import 'oddgrid/elements';
    const show = (id: string, count?: bigint) => (document.getElementById(id)!.textContent = String(count));
    document.addEventListener('oddgrid-result', (event) => show('element', event.detail.count));
    document.querySelector('oddgrid-xorlife')!.k = 3n;
    void countAlive(['o'], '10^18').then((count) => show('library', count));
    export const bound: Promise<number> = fewestFlips('X', '.').then((answer) => answer.lowerBound);
    export const line = (error: unknown) => error instanceof OddgridError && error.line;
    // @ts-expect-error K is missing
    export const wrong = () => countAlive('o');`,
  'node.js': `import { countAlive, rewind } from 'oddgrid';
    import 'oddgrid/elements';
    console.log(await countAlive('oo/o.', 3), await rewind('.o./ooo/.o.', 1));`,
};

let browser: Browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

async function expectAppToWork(url: string) {
  const errors: string[] = [];
  const page = await newPage(browser, errors);
  await page.goto(url);
  await page.locator('#library', { hasText: /^716545921030625$/ }).waitFor();
  await page.locator('#element', { hasText: /^23$/ }).waitFor();
  expect(errors).toEqual([]);
  await page.close();
}

describe.each([
  // Without its scripts, an install can't be using a compiler.
  ['the tarball', () => [tarball(), '--ignore-scripts']],
  ['git', () => [gitRepository()]],
])('installed from %s', (name, source) => {
  const app = join(scratch, `app from ${name}`);

  beforeAll(() => {
    writeFiles(app, FILES);
    succeed(app, 'npm', ['install', '--no-audit', '--no-fund', ...source()]);
  }, INSTALL_MS);

  it('brings no other package and no sources', () => {
    const visible = (path: string) =>
      readdirSync(join(app, path)).filter((each) => each[0] !== '.');
    expect(visible('node_modules')).toEqual(['oddgrid']);
    expect(visible('node_modules/oddgrid')).not.toContain('wasm');
  });

  it('gives the command', () => {
    const command = join(app, 'node_modules/.bin/oddgrid');
    expect(succeed(app, command, ['count', '-k', '3'], 'oo/o.')).toBe('23\n');
  });

  it.each([
    ['tests mines mines.zip --judge kattis', 'mines.zip'],
    ['draw -k 0..3 -o loop.gif', 'loop.gif'],
    ['site published', 'published/oddgrid.js'],
  ])('has all that `oddgrid %s` needs', (words, written) => {
    succeed(app, join(app, 'node_modules/.bin/oddgrid'), words.split(' '), 'oo/o.');
    expect(existsSync(join(app, written))).toBe(true);
  });

  it('finds a mistake in a solution', () => {
    writeFiles(app, { 'wrong.js': 'console.log(5)' });
    const words = ['stress', 'xorlife', 'wrong.js'];
    const { stdout } = execute(join(app, 'node_modules/.bin/oddgrid'), words, { cwd: app, env });
    expect(stdout).toMatch(/^Wrong answer/);
  });

  it('gives the library to Node, where importing the elements is harmless', () => {
    expect(succeed(app, process.execPath, ['node.js'])).toBe("23n [ 'o' ]\n");
  });

  it.each([
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ])('is typed under %s and %s', (module, resolution) => {
    const flags = ['--strict', '--noEmit', '--target', 'es2022', '--module', module];
    const tsc = join(root, 'node_modules/.bin/tsc');
    expect(succeed(app, tsc, [...flags, '--moduleResolution', resolution, 'main.ts'])).toBe('');
  });

  const vite = { root: app, configFile: false, logLevel: 'warn' } as const;

  it('runs in a Vite build with no configuration', async () => {
    await build(vite);
    const server = await preview({ ...vite, preview: { port: 0 } });
    await expectAppToWork(server.resolvedUrls!.local[0]!).finally(() => server.close());
  });

  it("runs in Vite's development server", async () => {
    const server = await (await createServer(vite)).listen();
    await expectAppToWork(server.resolvedUrls!.local[0]!).finally(() => server.close());
  });
});
