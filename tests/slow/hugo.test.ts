import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { expectCountIn, recipes, serve, useSite } from '../browser/support/index.ts';
import { downloaded } from '../browser/xorlife-support.ts';
import { xorLifeState } from '../links/states.ts';
import { findProgram, scratchFolder, writeFiles } from '../support/paths.ts';
import { execute } from '../support/processes.ts';
import {
  dialogFor,
  expectPostToWork,
  postFromDialog,
  SMALL_PHONE,
  succeed,
  writeSite,
} from './support/posts.ts';

const site = useSite();
const folder = scratchFolder();
const blog = await serve(join(folder, 'public'), '/blog/');
afterAll(() => blog.close());

const [shortcode, byHand] = recipes('Hugo') as [string, string];
const write = (post: string) =>
  writeFiles(folder, { 'content/post.md': `---\ntitle: Post\n---\n\n${post}\n` });

function publish(post: string) {
  write(post);
  succeed(folder, 'hugo', ['--minify']);
  return site.open(`${blog.url}post/`, SMALL_PHONE);
}

describe.skipIf(!findProgram(['hugo']) || !findProgram(['pdftotext']))('in Hugo, minified', () => {
  beforeAll(() => {
    writeFiles(folder, {
      'hugo.toml': `baseURL = "${blog.url}"`,
      'layouts/shortcodes/oddgrid.html': shortcode,
      'layouts/_default/single.html': `<!doctype html><html lang="en"><meta charset="utf-8">
        <meta name="viewport" content="width=device-width"><body style="margin: 24px">{{ .Content }}</body></html>`,
    });
    writeSite(join(folder, 'static/oddgrid'));
  });

  it('the manual’s post works', async () => expectPostToWork(await publish(byHand)));

  it('the dialog’s snippets work', async () =>
    expectPostToWork(await publish(await postFromDialog(site, 'hugo'))));

  it('the dialog saves the manual’s shortcode', async () => {
    const page = await dialogFor(site, xorLifeState(), 'hugo');
    expect(String(await downloaded(page, 'Save shortcode')).trim()).toBe(shortcode);
  });

  it.each([
    ['rows in a parameter', '{{< oddgrid k="3" pattern=`.o.\n..o\nooo` />}}'],
    [
      'a listing with line numbers',
      '{{< oddgrid k="3" >}}{{< highlight text "linenos=table" >}}\nbo$\n2bo$3o!\n{{< /highlight >}}{{< /oddgrid >}}',
    ],
    [
      'a listing with inline numbers',
      '{{< oddgrid k="3" >}}{{< highlight text "linenos=inline" >}}\nbo$\n2bo$3o!\n{{< /highlight >}}{{< /oddgrid >}}',
    ],
  ])('a figure reads %s', async (_, post) => expectCountIn(await publish(post), '25'));

  it('a value with no quotes, which Hugo would read as a number, stops the build', () => {
    write('{{< oddgrid pattern=010 />}}');
    const { status, stdout, stderr } = execute('hugo', [], { cwd: folder });
    expect(status).not.toBe(0);
    expect(stdout + stderr).toMatch(/post\.md:5.*with the quotes/);
  });
});
