import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copiesAt, copiesMessage } from '../../web/app/own-seed/copies.ts';
import { dither } from '../../web/app/own-seed/dither.ts';
import { charactersOf, wordsOf, wrap } from '../../web/app/own-seed/wrap.ts';
import { learn, translator } from '../../web/messages/index.ts';
import { cellsOfRows, population, rowsOf } from '../../web/model/cells.ts';
import { REPLICATOR, XORLIFE, type Rule } from '../../web/model/rule.ts';
import type { XorLifeState } from '../../web/model/state.ts';
import { xorLifeState } from '../../web/model/xorlife.ts';
import { grids, maskOf, noise, rules, runs, upTo } from '../support/arbitrary.ts';
import { SECTIONS } from '../support/catalogues.ts';
import { cropped, liveCells, simulate, type Cell } from '../support/naive.ts';

/**
 * How many copies of the seed a simulation gives, or undefined unless it is nothing but whole
 * copies whose boxes don't touch. The first cell that is left over must start the next copy.
 */
function simulatedCopies(rows: string[], rule: string, k: bigint): number | undefined {
  const seed = liveCells(rows);
  const box = cropped(seed).rows;
  const generation = simulate(rows, rule, Number(k));
  const left = new Set(generation.map(String));
  const starts: Cell[] = [];
  for (const [x, y] of generation) {
    if (!left.has(String([x, y]))) continue;
    const [dx, dy] = [x - seed[0]![0], y - seed[0]![1]];
    if (!seed.every(([u, v]) => left.delete(String([u + dx, v + dy])))) return undefined;
    const touches = ([u, v]: Cell) =>
      Math.abs(x - u) <= box[0]!.length && Math.abs(y - v) <= box.length;
    if (starts.some(touches)) return undefined;
    starts.push([x, y]);
  }
  return starts.length;
}

describe('copiesAt', () => {
  function expectFirstCopies(rows: string[], rule: string) {
    const { k, count } = copiesAt(cellsOfRows(rows.join('/')), rule as Rule)!;
    expect(simulatedCopies(rows, rule, k)).toBe(Number(count));
    if (k > 1n) expect(simulatedCopies(rows, rule, k / 2n)).not.toBe(Number(count));
  }

  it('gives the first power of two with whole, separate copies, under every rule', () => {
    for (let bits = 1; bits < 512; bits++) expectFirstCopies(['oo.oo', 'o..o.'], maskOf(bits));
  });

  it('does so for any seed, whatever its dead margins', () => {
    const seeds = grids(upTo(20), upTo(20)).filter((rows) => rows.join().includes('o'));
    fc.assert(fc.property(seeds, rules, expectFirstCopies), runs(200));
  });

  it('leaves a wider gap between large copies', () => {
    const kFor = (width: number) => copiesAt(cellsOfRows('o'.repeat(width)), XORLIFE)!.k;
    expect([62, 63, 124, 125].map(kFor)).toEqual([64n, 128n, 128n, 256n]);
    const rows = noise(124, 80, 1);
    expect(simulatedCopies(rows, XORLIFE, 128n)).toBe(5);
  });

  it('finds none of an empty seed', () => {
    expect(copiesAt(cellsOfRows('../..'), XORLIFE)).toBeUndefined();
  });
});

describe('copiesMessage', () => {
  SECTIONS.forEach(learn);
  const seed = cellsOfRows('ooooo/o..o.');
  const said = (state: XorLifeState, language = 'en') => {
    const told = copiesMessage(state);
    return told && translator(language)(told);
  };

  it('tells of the state’s own K and rule', () => {
    expect(said(xorLifeState(seed, 64n))).toBe('At K = 64, 5 whole copies of your seed reappear.');
    expect(said(xorLifeState(seed, 8n, REPLICATOR), 'zh')).toMatch(/^K = 8 时.* 8 个/);
    expect(said(xorLifeState(seed, 1n, '010/000/000'))).toMatch(/1 whole copy of/);
    expect(said(xorLifeState(seed, 2n ** 200n))).toMatch(/^At K = 1,606,938.*, 5 whole/);
  });

  it('speaks only where a simulation bears it out', () => {
    const ks = Array.from({ length: 40 }, (_, k) => BigInt(k));
    const spoken = ks.filter((k) => copiesMessage(xorLifeState(seed, k)));
    expect(spoken).toEqual([8n, 16n, 32n]);
    for (const k of spoken) expect(simulatedCopies(['ooooo', 'o..o.'], XORLIFE, k)).toBe(5);
    expect(copiesMessage(xorLifeState(cellsOfRows('..'), 8n))).toBeUndefined();
  });

  it.each(['predict', 'find-seed'] as const)('gives nothing away in %s', (mode) => {
    expect(copiesMessage({ ...xorLifeState(seed, 64n), mode })).toBeUndefined();
  });
});

describe('dither', () => {
  /** A grey picture. A tone of null is transparent. */
  function picture(width: number, height: number, tone: (x: number, y: number) => number | null) {
    const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => {
      const grey = tone((at >> 2) % width, Math.floor((at >> 2) / width));
      return grey === null ? 0 : at % 4 === 3 ? 255 : grey;
    });
    return { width, height, data };
  }
  const ramp = picture(64, 16, (x) => 4 * x);

  it('keeps black and white pixels as they are, for either theme', () => {
    const art = picture(4, 2, (x, y) => (x === y ? 0 : 255));
    expect(rowsOf(dither(art, 0.7, 'dark'), 'o')).toBe('o.../.o..');
    expect(rowsOf(dither(art, 0.7, 'light'), 'o')).toBe('.ooo/o.oo');
  });

  it('makes darker parts denser, and a brighter picture sparser', () => {
    const rows = rowsOf(dither(ramp, 0, 'dark'), 'o').split('/');
    const bands = [0, 16, 32, 48].map((x) => liveCells(rows.map((row) => row.slice(x, x + 16))));
    const totals = [-1, -0.5, 0, 0.5, 1].map((level) => population(dither(ramp, level, 'dark')));
    for (const counts of [bands.map((band) => band.length), totals]) {
      expect(counts).toEqual([...new Set(counts)].sort((a, b) => b - a));
    }
  });

  it('gives a dim picture the whole range', () => {
    const dim = picture(64, 16, (x) => x);
    expect(dither(dim, 0, 'dark')).toEqual(dither(ramp, 0, 'dark'));
  });

  it('shows a cut-out of any colour, and nothing where it is transparent', () => {
    const black = picture(5, 5, (x, y) => (x % 4 && y % 4 ? 0 : null));
    expect(rowsOf(dither(black, 0, 'dark'), 'o')).toBe('...../.ooo./.ooo./.ooo./.....');
    expect(rowsOf(dither(black, 0, 'light'), 'o')).toBe('...../.ooo./.o.o./.ooo./.....');
    const clear = picture(3, 3, () => null);
    expect(population(dither(clear, 0, 'light'))).toBe(0);
  });
});

describe('lines of text', () => {
  it('break after spaces, hyphens and Chinese stops', () => {
    const words = wordsOf('Jean-Luc and Al 你好，世界！');
    expect(wrap(words, (line) => line.length <= 7)).toEqual([
      'Jean-',
      'Luc and',
      'Al 你好，',
      '世界！',
    ]);
  });

  it('never break within a character, or before a stop', () => {
    const characters = ['e\u0301', '👨‍👩‍👧', '🇨🇳', '🇫🇷', '👍🏽', '❤️', '𠮷', '好。', 'a'];
    expect(charactersOf(characters.join(''))).toEqual(characters);
  });
});
