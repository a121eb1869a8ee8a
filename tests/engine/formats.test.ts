import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { countAlive } from '../../web/library/index.ts';
import { cellsFrom } from '../../web/model/cells.ts';
import { awkwardWidths, grids, maskOf, noise, rules, runs, upTo } from '../support/arbitrary.ts';
import { XORLIFE } from '../support/naive.ts';
import { findProgram, scratchFolder } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

const cellsOf = (rows: string[]) =>
  cellsFrom(rows[0]!.length, rows.length, (x, y) => rows[y]![x] === 'o');
const rectangles = grids(fc.oneof(upTo(12), awkwardWidths), upTo(8)).map(cellsOf);
const places = fc.bigInt(-(2n ** 130n), 2n ** 130n);

describe('what is written reads back', () => {
  it('as rows', () =>
    fc.assert(
      fc.asyncProperty(rectangles, async (cells) => {
        const text = await call('writePattern', { cells, x: 0n, y: 0n, format: 'text', rule: '' });
        expect((await call('readPattern', { text })).cells).toEqual(cells);
      }),
      runs(100),
    ));

  it('as RLE, with its rule and position', () =>
    fc.assert(
      fc.asyncProperty(rectangles, rules, places, places, async (cells, rule, x, y) => {
        const text = await call('writePattern', { cells, x, y, format: 'rle', rule });
        const reading = await call('readPattern', { text });
        expect(reading).toMatchObject({
          cells,
          rule,
          position: { x, y },
          format: { id: 'read.rle' },
        });
      }),
      runs(100),
    ));

  it('as a mine map', () =>
    fc.assert(
      fc.asyncProperty(rectangles, async (map) => {
        expect(await call('readMap', { text: await call('writeMap', { map }) })).toEqual(map);
      }),
      runs(100),
    ));

  it('as a whole number', () =>
    fc.assert(
      fc.asyncProperty(places, async (value) => {
        expect(await call('readWhole', { text: String(value), as: 'coordinate' })).toBe(value);
      }),
      runs(100),
    ));

  it("as Golly's spelling of each rule", async () => {
    for (let bits = 1; bits < 512; bits++) {
      const spellings = await call('readRule', { text: maskOf(bits) });
      expect(spellings.mask).toBe(maskOf(bits));
      expect(await call('readRule', { text: spellings.golly })).toEqual(spellings);
    }
  });
});

describe('text crosses into the wasm intact', () => {
  it('beyond ASCII', async () => {
    const text = '#N Étoile 星 🌟\nx = 2, y = 2\n2o$o!';
    expect((await call('readPattern', { text })).title).toBe('Étoile 星 🌟');
  });

  it("as a file's bytes, which the caller keeps", async () => {
    const text = new Uint8Array(Buffer.from('\ufeffoo\r\no.\r\n', 'utf16le'));
    expect((await call('readPattern', { text })).cells).toEqual(cellsOf(['oo', 'o.']));
    expect(text).toHaveLength(18);
  });
});

describe.skipIf(!findProgram(['bgolly']))('Golly', () => {
  const folder = scratchFolder();

  /** bgolly prints "generation: population" as it goes, with commas in both. */
  function gollyCount(file: string, k: number): bigint | undefined {
    const { stdout } = execute('bgolly', ['-a', 'HashLife', '-m', String(k), file]);
    const last = [...stdout.replaceAll(',', '').matchAll(/^(\d+): (\d+)$/gm)].at(-1);
    return last?.[1] === String(k) ? BigInt(last[2]!) : undefined;
  }

  it.each([XORLIFE, '111/111/111', '111/101/111', '110/111/011', '011/100/010', '100/001/110'])(
    'runs an exported RLE to the same count under %s',
    async (rule) => {
      const seed = noise(75, 9, 4);
      const file = join(folder, 'export.rle');
      const placed = { cells: cellsOf(seed), x: -40n, y: 7n };
      writeFileSync(file, await call('writePattern', { ...placed, format: 'rle', rule }));
      expect(gollyCount(file, 1003)).toBe(await countAlive(seed, 1003, { rule }));
    },
  );
});
