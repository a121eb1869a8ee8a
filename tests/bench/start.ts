import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { hostPage, launch, newPage } from '../browser/support/browser.ts';
import { serve } from '../browser/support/server.ts';
import { several } from './inputs.ts';
import { median } from './measure.ts';
import { duration, ratio, type Table } from './table.ts';

const SLOWDOWN = 4;
const ROUNDS = 15;
const FIGURES = 20;

/** Milliseconds since the navigation began, and the longest task. */
interface Marks {
  count?: number;
  picture?: number;
  results: number;
  longestTask: number;
}

declare global {
  interface Window {
    marks: Marks;
  }
}

const MARK = 'marks.count = marks.picture = performance.now();';

const workerThen = (code: string) => `<script>
  new Worker(URL.createObjectURL(new Blob(['postMessage(0)']))).onmessage = () => { ${code} };
</script>`;

const EMPTY = `<!doctype html>${workerThen(MARK)}`;

const figure = (index: number) =>
  index % 4 === 3
    ? '<oddgrid-mines a="X..X/X.X." b="X.X./.X.."></oddgrid-mines>'
    : `<oddgrid-xorlife pattern="oo/o." k="${100 + index}"></oddgrid-xorlife>`;

const ARTICLE = hostPage(
  Array.from(
    { length: FIGURES },
    (_, index) => `<p>${'Words. '.repeat(60)}</p>${figure(index)}`,
  ).join(''),
);

/** Runs in the page: its first screen as HTML and CSS, with blank canvases and no script. */
function copyOfPage(): string {
  const root = document.querySelector('oddgrid-xorlife:not([hidden])')!.shadowRoot!;
  const rules = root.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
  const textContent = rules.map((rule) => rule.cssText).join('');
  root.prepend(Object.assign(document.createElement('style'), { textContent }));
  document.querySelector('script')!.remove();
  return `<!doctype html>${document.documentElement.getHTML({ shadowRoots: [root] })}`;
}

/** What the browser alone needs to show that screen, and hear from a worker. */
async function stillPage(browser: Browser, address: string): Promise<string> {
  const page = await newPage(browser, []);
  await page.goto(address);
  await page.locator('canvas[aria-busy=false]').waitFor();
  const copy = await page.evaluate(copyOfPage);
  await page.context().close();
  return copy + workerThen(`requestAnimationFrame(() => setTimeout(() => { ${MARK} }))`);
}

/** Runs in the page, before its own scripts. */
function keepMarks(): void {
  const marks: Marks = (window.marks = { results: 0, longestTask: 0 });
  new PerformanceObserver((tasks) => {
    const lengths = tasks.getEntries().map((task) => task.duration);
    marks.longestTask = Math.max(marks.longestTask, ...lengths);
  }).observe({ type: 'longtask' });
  addEventListener('oddgrid-result', () => {
    marks.count ??= performance.now();
    marks.results++;
  });
  addEventListener('oddgrid-change', ({ target }) => {
    const root = (target as Element).shadowRoot!;
    new MutationObserver(() => {
      if (root.querySelector('canvas[aria-busy=false]')) marks.picture ??= performance.now();
    }).observe(root, { subtree: true, attributeFilter: ['aria-busy'] });
  });
}

/** One load in a fresh profile, until every figure has its result. */
async function load(browser: Browser, address: string, results: number): Promise<Marks> {
  const page = await newPage(browser, []);
  await page.addInitScript(keepMarks);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.goto(address, { waitUntil: 'commit' });
  const marks = await page.evaluate(async (wanted) => {
    while (!window.marks.picture || window.marks.results < wanted) {
      await new Promise((resume) => setTimeout(resume, 250));
    }
    return window.marks;
  }, results);
  await page.context().close();
  return marks;
}

/** The scripts that are loaded until the first picture shows. */
async function scriptsOf(browser: Browser, address: string): Promise<string> {
  const page = await newPage(browser, []);
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) bodies.push(response.body());
  });
  await page.goto(address);
  await page.locator('canvas[aria-busy=false]').first().waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.context().close();
  return `${Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000)} kB`;
}

export default async function (): Promise<Table[]> {
  const [browser, server] = await Promise.all([launch(), serve()]);
  const explorer = `${server.url}#xorlife`;
  const pages = [
    ['An empty page with one worker', server.add(EMPTY), 0],
    ['The explorer as still HTML', server.add(await stillPage(browser, explorer)), 0],
    ['The explorer', explorer, 1],
    ['The welcome', server.url, 1],
    [`An article with ${FIGURES} figures`, server.add(ARTICLE), FIGURES],
    ['The same, with `defer`', server.add(ARTICLE.replace('<script', '<script defer')), FIGURES],
  ] as const;
  const runs = several(pages.length, (): Marks[] => []);
  const scripts: string[] = [];
  try {
    for (const [, address, results] of pages) {
      scripts.push(results ? await scriptsOf(browser, address) : '');
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, [, address, results]] of pages.entries()) {
        runs[index]!.push(await load(browser, address, results));
      }
    }
  } finally {
    server.close();
    await browser.close();
  }

  const typical = (index: number, mark: keyof Marks) =>
    median(runs[index]!.map((marks) => marks[mark]!));
  const rows = pages.map(([name], index) => {
    const waits = (['count', 'picture'] as const).flatMap((mark) => [
      duration(typical(index, mark)),
      ratio(typical(index, mark) / typical(0, mark)),
    ]);
    // The browser reports no task that is shorter than 50 ms.
    const task = typical(index, 'longestTask');
    return [name, ...waits, task ? duration(task) : 'under 50 ms', scripts[index]!];
  });
  return [
    {
      title: `Starting in Chromium, with the CPU slowed ${SLOWDOWN}×`,
      columns: ['Page', 'First count', 'Ratio', 'First picture', 'Ratio', 'Longest task', 'Script'],
      rows,
    },
  ];
}
