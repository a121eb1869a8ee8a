import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { hostPackages } from '../../scripts/lib/test-tools.js';
import { MinesElement, XorLifeElement } from '../../web/elements/index.ts';
import { recipes, serve, useSite } from '../browser/support/index.ts';
import { findProgram, root, scratchFolder, writeFiles } from '../support/paths.ts';
import {
  expectPostToWork,
  postFromDialog,
  SMALL_PHONE,
  succeed,
  writeSite,
} from './support/posts.ts';

const BUILD_MS = 600_000;
const packages = await hostPackages();
const site = useSite();
const folder = scratchFolder();
const docs = await serve(join(folder, 'build'));
afterAll(() => docs.close());

const [settings, byHand, types] = recipes('Docusaurus and MDX') as [string, string, string];

beforeAll(() => {
  // A folder of links, so that the build's cache stays out of the packages.
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync(packages))
    symlinkSync(join(packages, name), join(folder, 'node_modules', name));
  for (const part of ['package.json', 'types', 'lib/types']) {
    cpSync(join(root, part), join(folder, 'node_modules/oddgrid', part), { recursive: true });
  }
});

it.skipIf(!findProgram(['pdftotext']))(
  'in Docusaurus, the manual’s page and the dialog’s snippets work',
  async () => {
    writeFiles(folder, {
      'package.json': '{}',
      'recipe.mjs': settings,
      'docusaurus.config.mjs': `import recipe from './recipe.mjs';
        export default { ...recipe, title: 'Notes', url: 'https://example.org', baseUrl: '/',
          plugins: ['@docusaurus/plugin-content-pages'], themes: ['@docusaurus/theme-classic'] };`,
      'src/pages/index.mdx': '[Pasted](/pasted/)',
      'src/pages/by-hand.mdx': byHand,
      'src/pages/pasted.mdx': await postFromDialog(site, 'mdx'),
    });
    writeSite(join(folder, 'static/oddgrid'));
    succeed(folder, join(packages, '.bin/docusaurus'), ['build']);
    await expectPostToWork(await site.open(`${docs.url}by-hand/`, SMALL_PHONE));

    // The snippets bring their own script, also to a page that is reached without a load.
    for (const address of ['pasted/', '']) {
      const page = await site.open('about:blank', SMALL_PHONE);
      const complaints: string[] = [];
      page.on('console', (line) => /react/i.test(line.text()) && complaints.push(line.text()));
      await page.route(`${docs.url}oddgrid/oddgrid.js`, (route) => route.abort());
      await page.goto(docs.url + address, { waitUntil: 'networkidle' });
      if (!address) await page.getByRole('link', { name: 'Pasted' }).click();
      await expectPostToWork(page);
      expect(complaints).toEqual([]);
    }
  },
  BUILD_MS,
);

it('the JSX types know every attribute, and refuse a wrong value', () => {
  const covers = (name: string, attributes: string[]) =>
    `export const all${name}: (keyof ${name}Attributes)[] = ${JSON.stringify(attributes)};`;
  writeFiles(folder, {
    'page.tsx': `${types}
      import type { MinesAttributes, XorLifeAttributes } from 'oddgrid/jsx';
      ${covers(
        'XorLife',
        XorLifeElement.observedAttributes.filter((name) => !['map', 'edits'].includes(name)),
      )}
      ${covers(
        'Mines',
        MinesElement.observedAttributes.filter((name) => !['scale', 'play'].includes(name)),
      )}
      export const page = <>${byHand}<oddgrid-xorlife k={3n} readonly ref={(it) => it?.undo()} /></>;
      // @ts-expect-error a game is for mines
      export const wrong = <oddgrid-xorlife mode="game" />;`,
  });
  const flags = '--strict --noEmit --jsx react-jsx --target es2022 --module preserve --types react';
  succeed(folder, join(root, 'node_modules/.bin/tsc'), [...flags.split(' '), 'page.tsx']);
});
