import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hostPackages } from '../../scripts/lib/test-tools.js';
import { copied, expectCountIn, recipes, serve, useSite } from '../browser/support/index.ts';
import { xorLifeState } from '../links/states.ts';
import { findProgram, root, scratchFolder, writeFiles } from '../support/paths.ts';
import {
  dialogFor,
  expectPostToWork,
  postFromDialog,
  SMALL_PHONE,
  succeed,
  writeSite,
} from './support/posts.ts';

const packages = await hostPackages();
const site = useSite();
const folder = scratchFolder();
const blog = await serve(join(folder, 'public'));
afterAll(() => blog.close());

const [settings, byHand] = recipes('Hexo') as [string, string];

async function publish(post: string) {
  writeFiles(folder, { 'source/_posts/post.md': `---\ntitle: Post\n---\n\n${post}\n` });
  succeed(folder, join(packages, '.bin/hexo'), ['generate', '--bail']);
  const page = await site.open('about:blank', SMALL_PHONE);
  // The theme would fetch its icons from the web.
  await page.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.goto(`${blog.url}post/`);
  return page;
}

describe.skipIf(!findProgram(['pdftotext']))(
  'in Hexo, whose theme adds a caption to each picture',
  () => {
    beforeAll(() => {
      const { dependencies } = JSON.parse(
        readFileSync(join(root, 'tests/hosts/package.json'), 'utf8'),
      ) as { dependencies: object };
      writeFiles(folder, {
        'package.json': JSON.stringify({ hexo: {}, dependencies }),
        '_config.yml': `${settings}\npermalink: :title/\nlanguage: en\n`,
      });
      symlinkSync(packages, join(folder, 'node_modules'));
      writeSite(join(folder, 'source/oddgrid'));
    });

    it('the manual’s post works, and the site is copied as it is', async () => {
      await expectPostToWork(await publish(byHand));
      const page = (top: string) => readFileSync(join(folder, top, 'oddgrid/index.html'), 'utf8');
      expect(page('public')).toBe(page('source'));
    });

    it('the dialog’s snippets work', async () =>
      expectPostToWork(await publish(await postFromDialog(site, 'hexo'))));

    it('so does its snippet for HTML, whose caption is no grid', async () => {
      const snippet = await copied(await dialogFor(site, xorLifeState(), 'html'), 'Copy snippet');
      const page = await publish(snippet);
      await page.locator('oddgrid-xorlife > span.caption').waitFor({ state: 'attached' });
      await expectCountIn(page, '23');
      expect(await page.locator('.pictured').count()).toBe(1);
    });

    it('a figure reads a code block with line numbers', async () => {
      const post = '<oddgrid-xorlife k="3">\n\n```\nbo$\n2bo$3o!\n```\n\n</oddgrid-xorlife>';
      const script = '<script src="/oddgrid/oddgrid.js"></script>';
      await expectCountIn(await publish(`${script}\n\n${post}`), '25');
    });
  },
);
