import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { findProgram, root, scratchFolder, writeFiles } from '../support/paths.ts';
import { execute } from '../support/processes.ts';
import {
  events,
  eventually,
  expectCountIn,
  expectResults,
  figuresIn,
  isDark,
  MINES,
  recipes,
  serve,
  useSite,
  XORLIFE,
} from '../browser/support/index.ts';
import { expectPostToWork, postFromDialog, SMALL_PHONE } from './support/posts.ts';

const site = useSite();
const scratch = scratchFolder();
const docs = await serve(join(scratch, 'site'));
afterAll(() => docs.close());

/** Builds a site in which this checkout stands for the installed package. */
function publish(name: string, settings: Record<string, string>): void {
  const folder = join(scratch, name);
  writeFiles(folder, {
    'index.md': `# Figures\n\n[Next](./text)\n\n${XORLIFE}\n${MINES}\n`,
    'text.md': `# Text\n\n${recipes('The grid as text')[0]}\n`,
    ...settings,
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/oddgrid'));
  for (const each of ['vitepress', 'vue']) {
    symlinkSync(join(root, 'node_modules', each), join(folder, 'node_modules', each));
  }
  const program = join(root, 'node_modules/.bin/vitepress');
  const { status, stdout, stderr } = execute(program, ['build', '--outDir', '../site'], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  expect(status, stdout + stderr).toBe(0);
}

it.each(['script', 'package'])('figures work in a VitePress build, from the %s', async (source) => {
  const [configuration, theme] = recipes('VitePress', site.server.url) as [string, string];
  publish(
    source,
    source === 'script'
      ? { '.vitepress/config.mjs': configuration }
      : {
          '.vitepress/config.mjs': configuration.replace(/^ *head:.*\n/m, ''),
          '.vitepress/theme/index.js': theme,
        },
  );
  expect(readFileSync(join(scratch, 'site/index.html'), 'utf8')).toContain('<oddgrid-mines');

  const page = await site.open('about:blank');
  const complaints: string[] = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(docs.url);
  await expectResults(page);
  await page.getByRole('link', { name: 'Next' }).click();
  await expectResults(page, [
    { sumA: 10, sumB: 9 },
    { sumA: 10, sumB: 10 },
  ]);
  await expectCountIn(page, '23');
  await page.getByRole('switch').first().click();
  await eventually(() => isDark(figuresIn(page).first())).toBe(true);
  expect(await events(page, 'oddgrid-error')).toEqual([]);
  expect(complaints).toEqual([]);
});

it.skipIf(!findProgram(['pdftotext']))('the dialog’s snippets work in VitePress', async () => {
  publish('dialog', {
    '.vitepress/config.mjs': recipes('VitePress', site.server.url)[0]!.replace(
      "defer: ''",
      "$&, 'data-site': '/'",
    ),
    'index.md': await postFromDialog(site, 'vitepress'),
  });
  await expectPostToWork(await site.open(docs.url, SMALL_PHONE));
});
