import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeLink, encodeLink, findLink } from '../../web/links/index.ts';
import { cellsFrom, emptyCells, sameCells } from '../../web/model/cells.ts';
import { ZOOM_STEPS } from '../../web/model/plane.ts';
import { ruleOfNumber } from '../../web/model/rule.ts';
import { MINES_ANSWERS, XORLIFE_MODES, type XorLifeState } from '../../web/model/state.ts';
import { SAMPLES } from './samples.ts';
import { grid, minesState, noise, xorLifeState } from './states.ts';

const SEEDED = { seed: 541, numRuns: 300 };

const cellsOf = (width: number, height: number) =>
  fc.oneof(
    fc.string().map((seed) => noise(width, height, seed)),
    fc.nat(40).map((gap) => cellsFrom(width, height, (x, y) => (x + 3 * y) % (gap + 1) === 0)),
  );
const signed = (bits: bigint) => fc.bigInt(-(2n ** bits), 2n ** bits);
const common = (bits: bigint) => ({
  title: fc.string({ unit: 'binary' }),
  note: fc.string({ unit: 'grapheme' }),
  camera: fc.option(
    fc.record({
      x: signed(bits),
      y: signed(bits),
      zoom: fc.integer({ min: -6 * ZOOM_STEPS, max: 20 * ZOOM_STEPS }).map((n) => n / ZOOM_STEPS),
    }),
  ),
});
const statesUpTo = (side: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }))
    .map(([width, height]) => cellsOf(width, height))
    .chain((cells) =>
      fc.oneof(
        fc
          .record({
            ...common(200n),
            cells,
            mode: fc.constantFrom(...XORLIFE_MODES),
            k: fc.bigInt(0n, 2n ** 200n),
            rule: fc.integer({ min: 1, max: 511 }).map(ruleOfNumber),
            position: fc.record({ x: signed(70n), y: signed(70n) }),
          })
          .map(xorLifeState),
        fc
          .record({
            ...common(40n),
            a: cells,
            b: cells,
            output: fc.option(cells),
            answer: fc.constantFrom(...MINES_ANSWERS),
          })
          .map(minesState),
      ),
    );

const outcomeOf = (link: string) =>
  decodeLink(link).then(
    () => 'opened',
    (error: unknown) => (error as { code: string }).code,
  );

describe('a link', () => {
  it('opens as the state that it was made from, and has only letters and digits', () =>
    fc.assert(
      fc.asyncProperty(statesUpTo(70), async (state) => {
        const link = await encodeLink(state);
        expect(link).toMatch(/^og1-[0-9A-Za-z]+$/);
        expect(await decodeLink(link)).toEqual(state);
      }),
      SEEDED,
    ));

  it('is damaged wherever it is cut, loses a character or gains one', () =>
    fc.assert(
      fc.asyncProperty(statesUpTo(20), async (state) => {
        const link = await encodeLink(state);
        for (let at = 0; at < link.length; at++) {
          const [before, after] = [link.slice(0, at), link.slice(at + 1)];
          for (const broken of [before, after, before + after, `${before}x${link.slice(at)}`]) {
            // A last character that is doubled leaves the link whole.
            if (broken.startsWith(link)) continue;
            expect(await outcomeOf(broken), broken).toBe('bad-link');
          }
        }
      }),
      { ...SEEDED, numRuns: 20 },
    ));

  it.each(['v1-xorlife', 'v1-find-seed', 'v1-mines'])(
    'never opens with any one character replaced by any other: %s',
    async (name) => {
      const link = await encodeLink(SAMPLES[name]!);
      const unnoticed = [];
      for (let at = 0; at < link.length; at++) {
        for (let code = 32; code < 127; code++) {
          const altered = link.slice(0, at) + String.fromCharCode(code) + link.slice(at + 1);
          const expected = /^og[2-9]-/.test(altered) ? 'newer-link' : 'bad-link';
          if (altered !== link && (await outcomeOf(altered)) !== expected) unnoticed.push(altered);
        }
      }
      expect(unnoticed).toEqual([]);
    },
  );

  it('takes under 500 characters for a 50×50 seed with a contest-sized K', async () => {
    const camera = { x: -(10n ** 9n) * 4096n, y: 10n ** 9n * 4096n, zoom: 21 };
    const link = await encodeLink(xorLifeState({ cells: noise(50, 50), k: 10n ** 9n, camera }));
    expect(link.length).toBeLessThan(500);
  });

  it('is packed when the grid is sparse', async () => {
    const link = await encodeLink(xorLifeState({ cells: emptyCells(1000, 1000) }));
    expect(link.length).toBeLessThan(300);
  });

  it('holds the largest seed, the largest K and a camera at its edge', async () => {
    const k = 10n ** 100_000n - 1n;
    const camera = { x: -k * 4096n, y: (k + 4096n) * 4096n, zoom: 332_190 };
    const state = xorLifeState({ cells: noise(4096, 4096), k, camera });
    const opened = (await decodeLink(await encodeLink(state))) as XorLifeState;
    expect(sameCells(opened.cells, state.cells)).toBe(true);
    expect({ ...opened, cells: null }).toEqual({ ...state, cells: null });
  });

  it('carries neither the attempt at a puzzle nor an answer to a game', async () => {
    const solution = grid('X.XX/.X..');
    const solved = { attempt: solution, output: solution, answer: 'fewest' } as const;
    expect(await encodeLink(minesState({ mode: 'game', ...solved }))).toBe(
      await encodeLink(minesState({ mode: 'game' })),
    );
    expect(await encodeLink(xorLifeState({ mode: 'find-seed', attempt: solution }))).toBe(
      await encodeLink(xorLifeState({ mode: 'find-seed' })),
    );
  });
});

describe('the files of earlier releases', () => {
  const folder = join(import.meta.dirname, '../fixtures/links');

  it('are all listed', () => {
    const names = Object.keys(SAMPLES).map((name) => `${name}.oddgrid`);
    expect(readdirSync(folder).sort()).toEqual(names.sort());
  });

  it.each(Object.entries(SAMPLES))('%s opens as a file and as a link', async (name, state) => {
    const file = readFileSync(join(folder, `${name}.oddgrid`));
    expect(await decodeLink(findLink(file)!)).toEqual(state);
    expect(await decodeLink(file.toString())).toEqual(state);
  });
});
