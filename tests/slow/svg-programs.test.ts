import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { figureOf, svgOf } from '../../web/figures/index.ts';
import { draw } from '../../web/library/index.ts';
import { translator } from '../../web/messages/index.ts';
import { COLOURS, pixelsIn, useSite } from '../browser/support/index.ts';
import { grid, xorLifeState } from '../links/states.ts';
import { findProgram, scratchFolder, writeFiles } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

const site = useSite();
const folder = scratchFolder();

const noise = (side: number) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) =>
      createHash('md5').update(`${x} ${y}`).digest()[0]! % 2 ? 'o' : '.',
    ).join(''),
  );

/** With no runs to spare, as in a snippet's static picture. */
async function noisySvg(): Promise<string> {
  const state = xorLifeState({ cells: grid(noise(60).join('/')), k: 0n });
  return svgOf(await figureOf(state, { t: translator(), ask: call }), 0);
}

/** How many pixels have a colour, once Chromium has decoded a picture. */
async function pixelsOf(type: string, picture: Buffer, colour: number): Promise<number> {
  const page = await site.open(
    site.server.add(
      `<img src="data:${type};base64,${picture.toString('base64')}"><canvas></canvas>`,
    ),
  );
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const image = document.images[0]!;
    Object.assign(canvas, { width: image.width, height: image.height });
    canvas.getContext('2d')!.drawImage(image, 0, 0);
  });
  return pixelsIn(page.locator('canvas'), colour);
}

describe.each(['inkscape', 'rsvg-convert'])('%s', (program) => {
  it.skipIf(!findProgram([program])).each([
    ['mines', /<use/, 0x1c1a2e, () => draw({ a: 'X..X/X.X.', b: 'X.X./.X..' })],
    ['cells that are vectors', /<path stroke/, COLOURS.live, () => draw('oo/o.', { k: 15 })],
    ['cells that are an image', /<image/, COLOURS.live, noisySvg],
    ['marks', /<circle/, COLOURS.accent, () => draw('oo/o.', { k: 1, marks: '0,0; 1,1' })],
  ])('shows %s as a browser does', async (_, made, colour, drawing) => {
    const svg = await drawing();
    expect(svg).toMatch(made);
    writeFiles(folder, { 'in.svg': svg });
    expect(execute(program, ['in.svg', '-o', 'out.png'], { cwd: folder }).status).toBe(0);
    const theirs = await pixelsOf('image/png', readFileSync(join(folder, 'out.png')), colour);
    const browsers = await pixelsOf('image/svg+xml', Buffer.from(svg), colour);
    expect(theirs / browsers).toBeCloseTo(1, 1);
  });
});
