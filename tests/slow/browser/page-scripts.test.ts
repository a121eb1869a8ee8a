import type { Page } from 'playwright-core';
import { afterAll, describe, expect, it } from 'vitest';
import { hostPackages } from '../../../scripts/lib/test-tools.js';
import { countAlive } from '../../../web/library/index.ts';
import {
  canvasIn,
  events,
  eventually,
  expectCountIn,
  MINES,
  serve,
  useSite,
  XORLIFE,
} from '../../browser/support/index.ts';

const scripts = await serve(await hostPackages());
afterAll(() => scripts.close());
const site = useSite();

const load = async (page: Page, ...paths: string[]) => {
  for (const path of paths) await page.addScriptTag({ url: scripts.url + path });
};
const glider = (text: string) => `<oddgrid-xorlife k="3">${text}</oddgrid-xorlife><hr>`;
const RLE = 'bo$2bo$3o!';

describe.each(['before', 'after'])('when the host’s script runs %s ours', (order) => {
  async function rewritten(body: string, rewrite: (page: Page) => Promise<unknown>) {
    const page = await site.open(site.server.add(`<!doctype html><body>${body}`));
    if (order === 'before') await rewrite(page);
    await page.addScriptTag({ url: `${site.server.url}oddgrid.js` });
    if (order === 'before') return page;
    await eventually(() => events(page, 'oddgrid-result')).toHaveLength(1);
    await rewrite(page);
    return page;
  }

  const katex = (output: string) => async (page: Page) => {
    await load(page, 'katex/dist/katex.min.js', 'katex/dist/contrib/auto-render.min.js');
    await page.evaluate(`renderMathInElement(document.body, { output: '${output}', delimiters: [
      { left: '$$', right: '$$', display: true }, { left: '$', right: '$', display: false }] })`);
    expect(await page.locator('.katex').count()).toBe(1);
  };

  async function mathJax(page: Page) {
    await page.evaluate(`MathJax = { tex: { inlineMath: [['$', '$']] } }`);
    await load(page, 'mathjax/es5/tex-svg.js');
    await page.locator('mjx-container').waitFor({ state: 'attached' });
  }

  const counts = async (page: Page) =>
    (await events(page, 'oddgrid-result')).map(({ detail }) => detail.count);

  it.each([
    [RLE, '.o.\n..o\nooo'],
    ['o$$2o$$o!', 'o.\n..\noo\n..\no.'],
  ])('KaTeX leaves %s as it was', async (text, rows) => {
    const page = await rewritten(glider(text), katex('htmlAndMathml'));
    await eventually(() => counts(page)).toEqual([await countAlive(rows, 3)]);
    const pattern = await page.evaluate(async () => {
      const figure = document.querySelector('oddgrid-xorlife')!;
      await figure.link();
      return String(figure.pattern).replaceAll('/', '\n').trim();
    });
    expect(pattern).toBe(rows);
  });

  it.each([
    ['KaTeX with no MathML', katex('html')],
    ['MathJax', mathJax],
  ])('%s is refused, and no wrong count shows', async (_, rewrite) => {
    const page = await rewritten(glider(RLE), rewrite);
    await page.getByText('Put the text inside <pre>').waitFor();
    expect(await counts(page)).toEqual(order === 'before' ? [] : [25n]);
  });

  it('MathJax and Prism’s toolbar leave a <pre> readable', async () => {
    const listing = `<pre class="line-numbers"><code class="language-js">${RLE}</code></pre>`;
    const page = await rewritten(`${glider(listing)}<p>$x$</p>`, async (page) => {
      const plugins = ['toolbar', 'show-language', 'copy-to-clipboard', 'line-numbers'];
      await load(
        page,
        'prismjs/prism.js',
        ...plugins.map((name) => `prismjs/plugins/${name}/prism-${name}.js`),
      );
      await page.evaluate('Prism.highlightAll()');
      await mathJax(page);
    });
    await expectCountIn(page, '25');
    expect(await page.locator('.toolbar button').count()).toBe(1);
    expect(await events(page, 'oddgrid-error')).toEqual([]);
  });
});

it.each(['', 'theme="light"'])(
  'under Dark Reader, mines and cells are light on dark (%s)',
  async (theme) => {
    const page = await site.embed(
      [MINES, XORLIFE].map((tag) => tag.replace(' ', ` ${theme} `)).join(''),
    );
    await expectCountIn(page, '23');
    await load(page, 'darkreader/darkreader.js');
    await page.evaluate('DarkReader.enable({})');
    for (const name of ['Map A', 'Generation']) {
      const shares = async () => {
        const shot = (await canvasIn(page, name).screenshot()).toString('base64');
        return page.evaluate(async (data) => {
          const image = await createImageBitmap(
            await (await fetch(`data:image/png;base64,${data}`)).blob(),
          );
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
          context.drawImage(image, 0, 0);
          const greens = context
            .getImageData(0, 0, image.width, image.height)
            .data.filter((_, at) => at % 4 === 1);
          const share = (holds: (green: number) => boolean) =>
            greens.filter(holds).length / greens.length;
          return {
            mostlyDark: share((it) => it < 100) > 0.7,
            lightInk: share((it) => it > 130) > 0.01,
          };
        }, shot);
      };
      await eventually(shares).toEqual({ mostlyDark: true, lightInk: true });
    }
  },
);
