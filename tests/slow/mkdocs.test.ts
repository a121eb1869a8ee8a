import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { distFolder, findProgram, scratchFolder, writeFiles } from '../support/paths.ts';
import { execute } from '../support/processes.ts';
import {
  canvasIn,
  copied,
  events,
  eventually,
  expectCountIn,
  expectResults,
  figuresIn,
  isDark,
  MINES,
  paste,
  PHONE,
  pointIn,
  recipes,
  serve,
  useSite,
  XORLIFE,
} from '../browser/support/index.ts';
import { press, unfold } from '../browser/xorlife-support.ts';

const site = useSite();
const folder = scratchFolder();
const docs = await serve(join(folder, 'site'), '/notes/');
afterAll(() => docs.close());

function publish(pages: Record<string, string>, settings = ''): void {
  writeFiles(join(folder, 'docs'), pages);
  copyFileSync(join(distFolder, 'oddgrid.js'), join(folder, 'docs/oddgrid.js'));
  const configuration = `site_name: Notes
site_url: ${docs.url}
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Go light } }
${settings}`;
  writeFiles(folder, { 'mkdocs.yml': configuration });
  const { status, stderr } = execute('mkdocs', ['build', '--quiet'], { cwd: folder });
  expect(status, stderr).toBe(0);
}

describe.skipIf(!findProgram(['mkdocs']))('in MkDocs Material', () => {
  it.each([
    ['the script in mkdocs.yml', () => [XORLIFE + MINES, recipes('MkDocs Material')[0]]],
    ['a snippet in the page', () => [recipes('HTML', site.server.url)[0], '']],
  ])('figures follow instant navigation and the palette, with %s', async (_, recipe) => {
    const [figures, settings] = recipe();
    const pages = {
      'index.md': '# Home',
      'figures.md': `# Figures\n\n${figures}`,
      'text.md': `# Text\n\n${recipes('The grid as text')[0]}`,
    };
    publish(pages, settings);
    const page = await site.open(docs.url, { viewport: { width: 1400, height: 900 } });
    await page.waitForLoadState('networkidle');
    const loadedAt = await page.evaluate(() => performance.timeOrigin);
    const go = async (name: string) => {
      await page.locator('.md-sidebar--primary').getByRole('link', { name }).click();
      await page.getByRole('heading', { name }).waitFor();
    };
    await go('Figures');
    await expectResults(page);
    await go('Text');
    await expectResults(page, [{ sumA: 10, sumB: 10 }]);
    await expectCountIn(page, '23');
    await go('Figures');
    await expectCountIn(page, '23');

    // Material opens its search on F.
    await canvasIn(page, 'Generation').press('f');
    expect(await page.locator('#__search').isChecked()).toBe(false);
    expect(await isDark(figuresIn(page).first())).toBe(false);
    await page.getByTitle('Go dark').click();
    await eventually(() => isDark(figuresIn(page).first())).toBe(true);
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
    expect(await events(page, 'oddgrid-error')).toEqual([]);
  });

  it('an author pastes a "find the seed" puzzle, and a reader solves it on a phone', async () => {
    const author = await site.open('#xorlife');
    await canvasIn(author, 'Generation').waitFor();
    await paste(author, '{"oo","o."} 3');
    await expectCountIn(author, '23');
    await unfold(author, 'Make a puzzle');
    await author.getByRole('group', { name: 'Find the seed' }).getByText('From this seed').click();
    await author.getByText('23 missing').waitFor();
    await press(author, 'Embed');
    publish({ 'index.md': `# A puzzle\n\nTry it.\n\n${await copied(author, 'Copy snippet')}\n` });

    const reader = await site.open(docs.url, PHONE);
    await reader.getByText('23 missing').waitFor();
    const seed = canvasIn(reader, 'Your seed');
    await seed.scrollIntoViewIfNeeded();
    for (const [right, down] of [
      [-22, -22],
      [22, -22],
      [-22, 22],
    ]) {
      await reader.touchscreen.tap(...(await pointIn(seed, right, down)));
    }
    await eventually(() => events(reader, 'oddgrid-solved')).toMatchObject([
      { detail: { hints: 0 } },
    ]);
    const width = await reader.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBe(PHONE.viewport.width);
  });
});
