import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { findProgram, scratchFolder, writeFiles } from '../support/paths.ts';
import { hostPage, MINES, serve, XORLIFE } from './support/index.ts';

const firefox = findProgram(['firefox-esr', 'firefox']);
const profile = scratchFolder();

/** Runs in the page. Playwright can't drive a stock Firefox, so the page reports by a request. */
async function report(): Promise<void> {
  const send = (text: string) => fetch(`/report/${text}`);
  addEventListener('error', ({ message }) => void send(`error/${message}`));
  addEventListener('oddgrid-error', ({ detail }) => void send(`error/${detail.message}`));
  addEventListener('oddgrid-result', ({ detail }) => void send(Object.values(detail).join('/')));
  const figure = document.querySelector('oddgrid-xorlife')!;
  const isPainted = () => {
    const canvas = figure.shadowRoot!.querySelector('canvas[aria-busy=false]');
    if (!(canvas instanceof HTMLCanvasElement) || !canvas.width) return false;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 1;
  };
  while (!isPainted()) await new Promise((next) => setTimeout(next, 50));
  await send('painted');
  figure.state = await figure.link();
  figure.k = '10^18';
  figure.pattern = 'o';
}

it.skipIf(!firefox)('both figures solve, draw and open a link in Firefox', async () => {
  const server = await serve();
  const script = `<script>(${String(report)})()</script>`;
  const address = server.add(hostPage(XORLIFE + MINES + script));
  // With the test's server as its proxy, a new profile's own requests go nowhere else.
  const settings = { type: 1, http: '"127.0.0.1"', ssl: '"127.0.0.1"' };
  const port = new URL(server.url).port;
  writeFiles(profile, {
    'user.js': Object.entries({ ...settings, http_port: port, ssl_port: port })
      .map(([name, value]) => `user_pref("network.proxy.${name}", ${value});`)
      .join('\n'),
  });
  const flags = ['--headless', '--no-remote', '--profile', profile, '--window-size=1280,1600'];
  const browser = spawn(firefox!, [...flags, address], {
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  });
  const closed = once(browser, 'close');
  onTestFinished(async () => {
    browser.kill();
    await closed;
    server.close();
  });
  const reports = () =>
    server.requests.filter((path) => path.startsWith('/report/')).map((path) => path.slice(8));
  await expect
    .poll(reports, { timeout: 90_000 })
    .toEqual(expect.arrayContaining(['23', '10/9', 'painted', '716545921030625']));
  expect(reports().filter((each) => each.startsWith('error'))).toEqual([]);
});
