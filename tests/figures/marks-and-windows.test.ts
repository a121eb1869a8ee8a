import { describe, expect, it } from 'vitest';
import { draw } from '../../web/library/index.ts';
import { boardsIn, LIVE, readPng, strokedCells, textsIn } from './reading.ts';

const MAPS = { a: 'X..X/X.X.', b: 'X.X./.X..' };
const FAR = 2n ** 100n;

/** The cell that each ring is on, counted from the corner of the picture's cells. */
function ringsIn(svg: string): number[][] {
  const [left, top, size] = /translate\((\S+) (\S+)\) scale\((\S+)\)/
    .exec(svg)!
    .slice(1)
    .map(Number);
  return [...svg.matchAll(/<circle cx="(\S+)" cy="(\S+)"[^>]*#b52a5c/g)].map(([, x, y]) => [
    (Number(x) - left!) / size! - 0.5,
    (Number(y) - top!) / size! - 0.5,
  ]);
}

describe('a window', () => {
  it('has exactly its cells, however far out', async () => {
    const window = { x: FAR - 1n, y: -2, width: 4, height: '5' };
    const svg = await draw('oo/o.', { k: FAR, window, marks: `2^100+1,0 P; ${FAR - 1n},-2` });
    expect(strokedCells(svg, LIVE.light)).toEqual([
      [
        [1, 2],
        [2, 2],
        [1, 3],
      ],
    ]);
    expect(ringsIn(svg)).toEqual([
      [2, 2],
      [0, 0],
    ]);
  });

  it('cuts mine maps, and keeps their numbers', async () => {
    const svg = await draw(MAPS, { map: 'a', window: { x: 1, y: -5, width: 2, height: 99 } });
    expect(boardsIn(svg)).toEqual([['32', '3X']]);
  });
});

describe('marks', () => {
  it('widen the picture to hold them, and have their labels as text', async () => {
    const svg = await draw('o', { marks: '-3，-1 <甲>；0, 0;' });
    expect(strokedCells(svg, LIVE.light)).toEqual([[[0, 0]]]);
    expect(ringsIn(svg)).toEqual([
      [-3, -1],
      [0, 0],
    ]);
    expect(svg).toMatch(/^<svg[^>]* width="640" height="3\d\d"/);
    expect(textsIn(svg)).toEqual(['&lt;甲&gt;']);
  });

  it('count from a pattern’s own position', async () => {
    const svg = await draw('#CXRLE Pos=10,20\nx = 2, y = 1\n2o!', { marks: '11,20' });
    expect(ringsIn(svg)).toEqual([[1, 0]]);
  });

  it('are on both mine maps, or on the one that they name', async () => {
    const labels = textsIn(await draw(MAPS, { marks: 'a:0,0 P; 1,1 Q; B:3,0 R' }));
    expect(labels.filter((text) => /^[PQR]$/.test(text))).toEqual(['P', 'Q', 'Q', 'R']);
  });

  it('are rings in a PNG too', async () => {
    const image = readPng(await draw('o', { marks: '0,0', format: 'png' }));
    const row = Array.from({ length: image.width }, (_, x) => image.colourAt(x, 320));
    expect(row.join('').match(/(#b52a5c)+/g)).toHaveLength(2);
    expect(row[320]).toBe(LIVE.light);
  });
});

it.each([
  ['o', { marks: '0,0 1,1' }, '"0,0 1,1" is not a mark'],
  ['o', { marks: '1,000,2' }, '"1,000,2" is not a mark'],
  ['o', { marks: '0,0; 0.5,1 P' }, '"0.5,1 P" is not a mark'],
  ['o', { marks: 'P 0,0' }, 'is not a mark'],
  ['o', { marks: 'a:0,0' }, 'is not a mark'],
  ['o', { marks: '0,0 a long label' }, 'up to 8 characters'],
  ['o', { marks: '0,0 p', format: 'png' }, '"p" can’t be written in a PNG'],
  ['o', { marks: '0,0', diagram: 'classes' }, 'A diagram takes neither'],
  [MAPS, { marks: '0,2' }, 'y from 0 to 1'],
  [MAPS, { window: { x: 4, y: 0, width: 1, height: 1 } }, 'outside the grid'],
  ['o', { window: { x: 0, y: 0, width: 0, height: 1 } }, 'of 1 or more'],
  ['o', { k: 3, format: 'gif' }, 'a range of K'],
  ['o', { k: '0..256', format: 'gif' }, 'limit of 256 frames'],
  ['o', { k: '0..255', size: 725, format: 'gif' }, 'at most 724 pixels'],
  ['o', { k: '0..3', part: 'seed', format: 'gif' }, 'can’t go with'],
] as const)('%j with %j is refused', async (source, options, cause) => {
  await expect(draw(source, options)).rejects.toThrow(cause);
});
