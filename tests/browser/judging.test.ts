import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { COMPILER_FOLDERS } from '../../scripts/lib/compilers.js';
import COMPILERS from '../../web/app/testing/runners/compilers.json';
import { listing } from '../cli/solutions.ts';
import { distFolder } from '../support/paths.ts';
import { countIn, editorIn, enter, judged, paneIn, READS_WORDS, run } from './judge-support.ts';
import { blockStorage, speak, switchTo, visitAgain } from './page-support.ts';
import {
  accessibilityFaults,
  dropFile,
  eventually,
  figuresIn,
  paste,
  useSite,
} from './support/index.ts';
import { press } from './xorlife-support.ts';

// JavaScript needs no download, so it tries the view here. tests/slow/browser has the other languages.

const site = useSite();
const SMALL_K_ONLY = `${READS_WORDS}${countIn('BigInt')}console.error('K is', k);\nconsole.log(String(count(field, k % 4)));`;

const languageIn = (page: Page) => page.getByRole('combobox', { name: 'Programming language' });
const textIn = (page: Page) => eventually(() => editorIn(page).innerText());

async function tried(page: Page, input: string): Promise<string> {
  if (!(await page.getByLabel('Your input').isVisible()))
    await page.getByText('Try an input of your own').click();
  await page.getByLabel('Your input').fill(input);
  await press(page, 'Try this input');
  await figuresIn(paneIn(page)).waitFor();
  return paneIn(page).innerText();
}

describe('a run', () => {
  it('shows the smallest failure, and tries it first after an edit and a reload', async () => {
    const page = await site.open('#xorlife/test');
    const { verdict, input, words } = await judged(page, SMALL_K_ONLY);
    expect([verdict, input]).toEqual(['wrong', '1 1 4\no\n']);
    expect(words).toMatch(
      /Input:\s+1 1 4\no\s+Expected:\s+5\s+Actual:\s+1\s+Standard error:\s+K is 4/,
    );
    await figuresIn(paneIn(page)).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await editorIn(page).press('ControlOrMeta+End');
    await page.keyboard.type(' // mended');
    await page.getByText('Out of date').waitFor();
    await speak(page, 'zh-Hans');
    await page.getByText('答案错误').first().waitFor();
    await speak(page, 'en');
    await page.reload();
    await textIn(page).toContain('// mended');
    expect((await run(page)).words).toContain(
      'test 1 of seed 1, in the family "the case that failed last time"',
    );
  });

  it('marks a compile error on its line', async () => {
    const page = await site.open('#mines/test');
    expect((await judged(page, 'let a = 1;\nlet b = ;\nlet c;')).verdict).toBe('compile');
    expect(await page.locator('.cm-lintRange-error').allTextContents()).toEqual(['let b = ;']);
  });

  it('takes an input of one’s own, within the contest’s limits', async () => {
    const page = await site.open('#xorlife/test');
    await enter(page, SMALL_K_ONLY);
    expect(await tried(page, '2 2 3\noo\no.')).toMatch(/^Accepted[^]*Actual:\s+23/);
    await page.getByLabel('Your input').fill('1 1 1000000001\no');
    await press(page, 'Try this input');
    await page.getByText('K from 1 to 10^9').waitFor();
  });

  it.each(
    Object.entries({
      'lines by readline': `const lines = []; require('readline').createInterface({ input: process.stdin })
      .on('line', (line) => lines.push(line)).on('close', () => say(lines.join(' ')));`,
      'lines by for await': `import { createInterface as lines } from 'node:readline';
      let text = ''; for await (const line of lines({ input: process.stdin })) text += line + ' '; say(text);`,
      'data events': `const process = require('process'); let text = ''; process.stdin.resume(); process.stdin.setEncoding('utf8');
      process.stdin.on('data', (part) => (text += part)); process.stdin.on('end', () => { say(text); process.exit(0); });`,
      'a buffer': `import fs from 'fs'; const bytes = Buffer.alloc(99); say(bytes.toString('utf8', 0, fs.readSync(0, bytes, 0, 99)));`,
      'a class': `export class XorLife { countAliveCells(field, k) { return count(field, k); } }`,
    }),
  )('gives JavaScript its input as Node does: %s', async (_, reading) => {
    const say = `function say(text) { const [, , k, ...field] = text.trim().split(/\\s+/); process.stdout.write(count(field, +k) + '\\n'); }`;
    const page = await site.open('#xorlife/test');
    await enter(page, `${reading}\n${say}\n${countIn('BigInt')}`);
    expect(await tried(page, '')).toMatch(/^Accepted/);
  });

  it.each([
    ['console.log(5n)', 'malformed', '"5n"'],
    ['const a = null;\n(async () => a.b)();', 'crash', 'solution.js:2'],
    ['for (;;) console.log("<b>again</b>".repeat(999))', 'time', '<b>again</b>'],
    [
      'const deep = (n) => n && 1 + deep(n - 1); console.log(deep(1e6))',
      'unsupported',
      'oddgrid stress xorlife solution.js',
    ],
    ['require("child_process").spawn("ls")', 'unsupported', 'child_process.spawn'],
    [
      'public class Main { public static void main(String[] words) {} }',
      'unsupported',
      'solution.java',
    ],
    ['console.log(".XX.\\n.X.X")', 'malformed', 'a solution to Mine-Sweeper II'],
  ])('judges %s', async (source, verdict, said) => {
    const result = await judged(await site.open('#xorlife/test'), source);
    expect([result.verdict, result.words]).toEqual([verdict, expect.stringContaining(said)]);
  });

  it('is cancelled at once, and leaves no sandbox', async () => {
    const page = await site.open('#xorlife/test');
    await enter(page, 'for (;;);');
    await page.keyboard.press('ControlOrMeta+Enter');
    await paneIn(page).getByText('Test 1 of').waitFor();
    await press(page, 'Cancel');
    expect([await paneIn(page).innerText(), await page.locator('iframe').count()]).toEqual([
      'Cancelled.',
      0,
    ]);
  });

  it('can reach neither the site nor the page’s storage', async () => {
    const page = await site.open('#xorlife/test');
    const source = `const address = ${JSON.stringify(`${site.server.url}reached`)};
      const tries = { importScripts: () => importScripts(address), storage: () => indexedDB.open('oddgrid'),
        request() { const each = new XMLHttpRequest(); each.open('GET', address, false); each.send(); } };
      fetch(address).catch(() => {}); import(address).catch(() => {});
      for (const name in tries) try { tries[name](); } catch { console.error(name, 'is refused'); }`;
    const { words } = await judged(page, source);
    expect(words).toContain('importScripts is refused\nstorage is refused\nrequest is refused');
    expect(site.server.requests.filter((path) => path.includes('reached'))).toEqual([]);
  });
});

describe('the source', () => {
  it('starts as a starter in the chosen language, which a pasted program replaces', async () => {
    const page = await site.open('#xorlife/test');
    await languageIn(page).selectOption('python');
    await textIn(page).toContain('map(int, input().split())');
    await editorIn(page).click();
    await paste(page, '#include <cstdio>\nint main() {}');
    await textIn(page).toBe('#include <cstdio>\nint main() {}');
    expect(await languageIn(page).inputValue()).toBe('cpp');
    await page.getByText('The first run downloads Clang: 40 MB').waitFor();
    await switchTo(page, 'mines');
    await textIn(page).toContain('a(n), b(n)');
    expect(site.server.requests.filter((path) => path.includes('compilers'))).toEqual([]);
  });

  it('comes from a drop on any view, or from the editorial, and the one before can be opened again', async () => {
    const page = await site.open('#mines');
    await figuresIn(page).waitFor();
    await dropFile(page.getByRole('banner'), 'b.py', Buffer.from('\ufeffprint("雷")', 'utf16le'));
    await textIn(page).toBe('print("雷")');
    await page.goto(`${site.server.url}tutorials/mines.html`);
    await page.getByRole('link', { name: 'Open in Test' }).last().click();
    await textIn(page).toContain(readFileSync(listing('mines.py'), 'utf8').split('\n')[2]);
    expect(await paneIn(page).innerText()).toContain('press Run');
    const menu = page.getByRole('combobox', { name: 'Open…' });
    await menu.focus();
    await menu.selectOption({ label: await menu.getByText('Yours of').innerText() });
    await textIn(page).toBe('print("雷")');
  });

  it('is kept for each of two tabs', async () => {
    const first = await site.open('#xorlife/test');
    await enter(first, 'print(0)');
    const second = await visitAgain(first, '#xorlife/test');
    await textIn(second).toBe('print(0)');
    for (const [page, name] of [
      [first, 'one'],
      [second, 'two'],
    ] as const) {
      await editorIn(page).press('End');
      await page.keyboard.type(` # ${name}`);
    }
    for (const [page, name] of [
      [first, 'one'],
      [second, 'two'],
    ] as const) {
      await page.reload();
      await textIn(page).toBe(`print(0) # ${name}`);
    }
  });

  it('is said not to be kept when storage is blocked', async () => {
    const page = await site.open('#xorlife/test', { before: blockStorage });
    await enter(page, 'print(0)');
    await page.getByText('a reload will lose this source').waitFor();
  });
});

describe('a host', () => {
  it('hears the verdict of its iframe, which stores nothing', async () => {
    const page = await site.embed(
      '<iframe src="./?embed#xorlife/test" width="700" height="560"></iframe>',
    );
    const heard = page.evaluate(
      () => new Promise((resolve) => (onmessage = ({ data }) => resolve(data))),
    );
    const frame = page.frames()[1]!;
    await editorIn(frame).fill('console.log(-1)');
    await run(frame);
    expect(await heard).toEqual({ type: 'oddgrid-verdict', verdict: 'wrong', input: '1 1 1\n.\n' });
    const stored = async () => [
      await indexedDB.databases(),
      localStorage.length,
      sessionStorage.length,
    ];
    expect(await page.evaluate(stored)).toEqual([[], 0, 0]);
  });

  it.each([
    [
      'file://',
      `${pathToFileURL(join(distFolder, 'index.html')).href}#mines/test`,
      'Serve its folder',
    ],
    ['a site with no compilers', '#mines/test', 'This site has no Clang'],
  ])('such as %s runs JavaScript, and says how to get the rest', async (_, address, advice) => {
    const page = await site.open(address);
    if (address[0] === '#')
      await page.route('**/compilers/**', (route) => route.fulfill({ body: '<!doctype html>' }));
    const result = await run(page);
    expect([result.verdict, result.words]).toEqual([
      'unsupported',
      expect.stringContaining(advice),
    ]);
    expect((await judged(page, 'console.log(-1)')).verdict).toBe('wrong');
  });

  it.each(['clang', 'pyodide'] as const)(
    'can serve %s, which is as large as the page says',
    (id) => {
      const folder = join(distFolder, 'compilers', COMPILER_FOLDERS[id]);
      const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
      // Cloudflare Pages takes no larger file.
      expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
      expect(Math.round(sizes.reduce((sum, size) => sum + size) / 1e6)).toBe(
        COMPILERS[id].megabytes,
      );
    },
  );
});
