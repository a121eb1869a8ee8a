import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { decodeLink, encodeLink } from '../../web/links/index.ts';
import { xorLifeState } from '../../web/model/xorlife.ts';
import { eventually, MINES, XORLIFE } from '../browser/support/index.ts';
import { root } from '../support/paths.ts';
import { inEachEngine, KEYS, SHOWN, type Tab } from './support/index.ts';

const LINKS = join(root, 'tests/fixtures/links');
const sampleLink = (name: string) =>
  readFileSync(join(LINKS, name), 'utf8').trim().split('#').at(-1)!;

const countIn = (tab: Tab) => eventually(() => tab.text(SHOWN, '[part=count]'));

const isPainted = (tab: Tab, ...selectors: string[]) =>
  tab.on(selectors, (element) => {
    const canvas = element as HTMLCanvasElement;
    if (!canvas.width) return false;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 1;
  });

const stateIn = async (tab: Tab, tag: string) =>
  decodeLink(
    (await tab.on([tag], (each) => (each as HTMLElementTagNameMap['oddgrid-mines']).link()))!,
  );

inEachEngine(({ open, embed }) => {
  it('an embed counts, draws and follows its properties', async () => {
    const tab = await embed(XORLIFE);
    await countIn(tab).toBe('23');
    await eventually(() => isPainted(tab, 'oddgrid-xorlife', 'canvas[aria-busy=false]')).toBe(true);
    await tab.evaluate(() => {
      Object.assign(document.querySelector('oddgrid-xorlife')!, { pattern: 'o', k: '10^18' });
    });
    await countIn(tab).toBe('716,545,921,030,625');
  });

  it('a click flips a mine, and Ctrl+Z takes it back', async () => {
    const tab = await embed('<oddgrid-mines a=".../.../..." b=".../.../..."></oddgrid-mines>');
    const map = () => tab.evaluate(() => document.querySelector('oddgrid-mines')!.a);
    await eventually(() => isPainted(tab, 'oddgrid-mines', 'canvas')).toBe(true);
    await tab.click(['oddgrid-mines', 'canvas']);
    await eventually(map).toBe('.../.X./...');
    await tab.press(KEYS.control, 'z');
    await eventually(map).toBe('.../.../...');
  });

  it('the fewest flips are found and proved', async () => {
    const tab = await embed(MINES.replace('>', ' answer="fewest">'));
    await eventually(() => tab.text('oddgrid-mines', '[part=frame]')).toMatch(/optimal/i);
  });

  it.each(readdirSync(LINKS))('the page opens %s, and writes the same puzzle', async (name) => {
    const expected = await decodeLink(sampleLink(name));
    const tab = await open(`#${sampleLink(name)}`);
    const shown = async () => ({
      ...(await stateIn(tab, `oddgrid-${expected.puzzle}:not([hidden])`)),
      camera: null,
    });
    await eventually(shown).toEqual({ ...expected, camera: null });
  });

  it('the page keeps a typed K through a reload', async () => {
    const cells = { width: 1, height: 1, bytes: Uint8Array.of(1) };
    const oneCell = xorLifeState(cells, 1n);
    const tab = await open(`#${await encodeLink(oneCell)}`);
    await countIn(tab).toBe('5');
    await tab.click([SHOWN, 'input[type=text]']);
    await tab.press(KEYS.control, 'a');
    await tab.type('1234567');
    await tab.press(KEYS.enter);
    await countIn(tab).toBe('11,018,125');
    await tab.reload();
    await countIn(tab).toBe('11,018,125');
  });
});
