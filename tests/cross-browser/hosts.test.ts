import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { eventually, hostPage, MINES, XORLIFE } from '../browser/support/index.ts';
import { distFolder } from '../support/paths.ts';
import { inEachEngine, SHOWN, KEYS } from './support/index.ts';

const FIGURE = 'oddgrid-xorlife';

inEachEngine(({ embed }) => {
  it('a picture that was clicked takes Ctrl+V', async () => {
    const tab = await embed(`<input value="o">${XORLIFE}`);
    const count = () => tab.text(FIGURE, '[part=count]');
    await eventually(count).toBe('23');
    await tab.click(['input']);
    await tab.press(KEYS.control, 'a');
    await tab.press(KEYS.control, 'c');
    await tab.click(['h1']);
    await tab.click([FIGURE, 'canvas']);
    await tab.press(KEYS.control, 'v');
    await eventually(count).toBe('17');
  });

  it('a copy that waits for a worker reaches the clipboard', async () => {
    const tab = await embed(`<textarea></textarea>${MINES}`);
    await eventually(() => tab.text('oddgrid-mines', '.sum-a dd')).toBe('10');
    await tab.evaluate(() => {
      // Longer than WebKit lets a click count.
      const post = Reflect.get(Worker.prototype, 'postMessage');
      Worker.prototype.postMessage = function (...given: unknown[]) {
        setTimeout(() => void Reflect.apply(post, this, given), 1500);
      };
    });
    await tab.click(['oddgrid-mines', '.side > details:last-child > summary']);
    const copy = ['oddgrid-mines', '.side > details:last-child button'];
    await eventually(() => tab.text(...copy)).toBe('');
    await tab.click(copy);
    await eventually(() => tab.text('oddgrid-mines', '[aria-live] > .notice')).toMatch(/copied/i);
    await tab.click(['textarea']);
    await tab.press(KEYS.control, 'v');
    const pasted = () => tab.on(['textarea'], (it) => (it as HTMLTextAreaElement).value);
    await eventually(pasted).toBe('2 4\nX..X\nX.X.\nX.X.\n.X..\n');
  });

  it('a policy that blocks WebAssembly is named', async () => {
    const tab = await embed('');
    await tab.evaluate((tag) => {
      const content = "script-src 'self' 'unsafe-inline'; worker-src blob:";
      const policy = { httpEquiv: 'Content-Security-Policy', content };
      document.head.append(Object.assign(document.createElement('meta'), policy));
      document.querySelector('main')!.innerHTML = tag;
    }, XORLIFE);
    await eventually(() => tab.text(FIGURE, '.notice')).toContain("'wasm-unsafe-eval'");
  });

  // A picture needs the second worker, which gets its module from the first.
  it('the page draws from file://', async () => {
    const tab = await embed('');
    await tab.goTo(pathToFileURL(join(distFolder, 'index.html')).href);
    await eventually(() => tab.text(SHOWN, 'canvas[aria-busy=false]')).toBe('');
    expect(await tab.text(SHOWN, '.notice')).toBeNull();
  });

  it('a figure draws in a sandbox', async () => {
    const tab = await embed('');
    const report = `setInterval(() => {
      const root = document.querySelector('${FIGURE}').shadowRoot;
      if (root.querySelector('canvas[aria-busy=false]')) parent.postMessage(!root.querySelector('.notice'), '*');
    }, 100)`;
    await tab.evaluate(
      (srcdoc) => {
        addEventListener('message', ({ data }) => (document.title = `drawn: ${String(data)}`));
        const frame = Object.assign(document.createElement('iframe'), { srcdoc });
        frame.sandbox.add('allow-scripts');
        document.body.append(frame);
      },
      hostPage(`${XORLIFE}<script>${report}</script>`),
    );
    await eventually(() => tab.evaluate(() => document.title)).toBe('drawn: true');
  });

  it('a figure fills a flex row, and takes the box of its static picture', async () => {
    const pictured = XORLIFE.replace(
      '></',
      '><img style="display: block; width: 500px; height: 444px"></',
    );
    const tab = await embed(`<div style="display: flex; width: 600px">${XORLIFE}</div>${pictured}`);
    await eventually(() => tab.text(`main > ${FIGURE}`, '[part=count]')).toBe('23');
    expect(await tab.on([FIGURE], (figure) => figure.clientWidth)).toBe(600);
    const frame = [`main > ${FIGURE}`, '[part=frame]'];
    expect(await tab.on(frame, (box) => box.getBoundingClientRect().height)).toBe(444);
  });
});
