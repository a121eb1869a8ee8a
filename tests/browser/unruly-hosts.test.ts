import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  canvasIn,
  COLOURS,
  events,
  eventually,
  expectCountIn,
  expectResults,
  figuresIn,
  hostPage,
  MINES,
  pixelsIn,
  useSite,
  XORLIFE,
} from './support/index.ts';
import { recipes } from './support/recipes.ts';

// Hosts that rewrite, move or restyle a figure. tests/slow has the real programs.

const site = useSite();

const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

const withText = (text: string) => `<oddgrid-xorlife k="3">${text}</oddgrid-xorlife><hr>`;

describe('an element’s text', () => {
  it.each([
    ['a copy button', '<pre>bo$2bo$3o!<button><svg></svg>Copy</button></pre>'],
    ['a link beside the code', '<pre><a>复制</a><code>bo$2bo$3o!</code></pre>'],
    ['a toolbar', '<div><span class="lang">2</span><pre>bo$2bo$3o!</pre><div>Copy</div></div>'],
    ['line numbers', '<pre><span class="ln">1</span>bo$\n<span class="ln">2</span>2bo$3o!</pre>'],
    [
      'a gutter',
      '<table><tr><td class="gutter"><pre>1<br>2</pre><td><pre>bo$<br>2bo$3o!</pre></table>',
    ],
    ['a block for each line', '<pre><div>.o.</div><div>..o</div><div>ooo</div></pre>'],
    ['emphasis of the author’s', '<pre>.o.\n..<strong>o</strong>\nooo</pre>'],
  ])('is read through %s', async (_, text) => {
    const page = await site.embed(withText(text));
    await expectCountIn(page, '25');
    expect(await page.locator('.pictured').count()).toBe(0);
  });

  it.each([
    ['em', '<em>.</em><br>.*.'],
    ['span', 'bo<span class="math inline">\\(2bo\\)</span>3o!'],
    ['img', 'bo<img alt="2bo" src="icon.svg">3o!'],
    ['script', 'bo<script type="math/tex">2bo</script>3o!'],
  ])('is refused once the host has made a <%s> of it', async (tag, text) => {
    const page = await site.embed(withText(text));
    await page.getByText(`turned part of the figure’s text into <${tag}>`).waitFor();
    expect(await events(page, 'oddgrid-result')).toEqual([]);
  });

  it('may get a button late, and the reader’s edits stay', async () => {
    const page = await site.embed(withText('<pre>oo\no.</pre>'));
    await press(page, 'Clear');
    await expectCountIn(page, '0');
    await page
      .locator('pre')
      .evaluate((pre) => pre.insertAdjacentHTML('beforeend', '<button>Copy</button>'));
    await press(page, 'Step forward');
    await eventually(() => page.getByLabel('Generation K', { exact: true }).inputValue()).toBe('4');
    expect(
      await figuresIn(page).evaluate((it) => Reflect.get(it, 'pattern') as string),
    ).not.toContain('o');
  });
});

describe('a tag that closes itself', () => {
  const closingItself = (tag: string) => tag.replace(/><.*/, ' />');

  it('shows a set that follows it', async () => {
    const page = await site.embed(closingItself(XORLIFE) + recipes('A set of puzzles')[0]!);
    await page
      .getByText(/Puzzle 1 of/)
      .first()
      .waitFor();
  });

  it('shows the figures and the article, in their order', async () => {
    const page = await site.embed(
      `${closingItself(XORLIFE)}<p><em>Between</em> <img src="icon.svg"></p>${closingItself(MINES)}<h2>After</h2>`,
    );
    await expectResults(page);
    const parts = [
      page.locator('[part=count]'),
      page.getByText('Between'),
      canvasIn(page, 'Map A'),
      page.getByText('After', { exact: true }),
    ];
    const tops = await Promise.all(parts.map(async (part) => (await part.boundingBox())!.y));
    expect(tops).toEqual(tops.toSorted((one, other) => one - other));
    expect(await events(page, 'oddgrid-error')).toEqual([]);
  });

  it('says so when the article would be its grid', async () => {
    const page = await site.embed('<oddgrid-mines mode="game" /><p>The article goes on.</p>');
    await page.getByText('Close it with </oddgrid-mines>').waitFor();
    expect(await page.getByText('The article goes on.').isVisible()).toBe(true);
  });
});

it('ui wins over controls, and a bad one is named', async () => {
  const page = await site.embed(XORLIFE.replace(' ', ' controls ui="none" '));
  await expectCountIn(page, '23');
  expect(await page.getByRole('button').count()).toBe(0);
  await figuresIn(page).evaluate((it) => it.setAttribute('ui', 'off'));
  await page.getByText('The ui attribute is "off"').waitFor();
});

it('a figure keeps its styles and works in a pop-out window, and back', async () => {
  const page = await site.embed(XORLIFE);
  await expectCountIn(page, '23');
  const opening = page.waitForEvent('popup');
  const figure = await page.evaluateHandle(() =>
    open('', '', 'width=900,height=700')!.document.body.appendChild(
      document.querySelector('oddgrid-xorlife')!,
    ),
  );
  for (const [where, count] of [
    [await opening, '15'],
    [page, '35'],
  ] as const) {
    await press(where, 'Step forward');
    await expectCountIn(where, count);
    const radius = where
      .locator('[part=frame]')
      .evaluate((it) => getComputedStyle(it).borderRadius);
    expect(await radius).toBe('12px');
    await eventually(() => pixelsIn(canvasIn(where, 'Generation'), COLOURS.live)).toBeGreaterThan(
      999,
    );
    await page.evaluate((it) => document.body.append(it), figure);
  }
});

it('cells that a style would hide get a colour that shows', async () => {
  const page = await site.embed(XORLIFE.replace(' ', ' style="--oddgrid-canvas: #261a5e" '));
  await eventually(() => pixelsIn(canvasIn(page, 'Generation'), 0xffe3a3)).toBeGreaterThan(999);
});

it.each([
  ['a module', '<script type="module" src="oddgrid.js" data-site="full/"></script>'],
  [
    'a loader',
    `<script data-site="full/">document.head.append(Object.assign(document.createElement('script'), { src: 'oddgrid.js' }))</script>`,
  ],
])('data-site is found on %s, and not on another’s script', async (_, script) => {
  const html = hostPage(XORLIFE).replace(
    /<script.*/,
    `<script data-site="VISITS"></script>${script}`,
  );
  const page = await site.open(site.server.add(html));
  const link = page.getByRole('link', { name: 'Open in the full page' });
  expect(await link.getAttribute('href')).toContain(`${site.server.url}full/#og1-`);
});
