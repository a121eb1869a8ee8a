import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { cellAt, cellsFrom } from '../../web/model/cells.ts';
import { noise } from '../support/arbitrary.ts';
import { findProgram, scratchFolder } from '../support/paths.ts';
import { execute } from '../support/processes.ts';

it("gives a rule's other spellings", async () => {
  expect(await call('readRule', { text: 'rule 150' })).toMatchObject({
    mask: '000/111/000',
    oddRule: 'OddRule 070',
    polynomial: '1/x+1+x',
    elementary: 'W150',
  });
  expect(await call('readRule', { text: "Fredkin's Replicator" })).toMatchObject({
    mask: '111/101/111',
    name: 'replicator',
    elementary: '',
  });
});

it("makes a polynomial's terms the cells that one cell becomes", async () => {
  // The terms are at (0, -1), (1, 0) and (1, 1).
  expect(await call('window', { pattern: 'o', k: 1n, rule: '1/y + x + x*y' })).toEqual({
    cells: (await call('readPattern', { text: 'o./.o/.o' })).cells,
    x: 0n,
    y: -1n,
  });
});

it("gives the OEIS's A253066 for the polynomial that defines it", async () => {
  const seed = cellsFrom(1, 1, () => true);
  const rule = '1/x+1+x+1/y+y/x+x*y';
  const counts = await call('countEach', { seed, rule, ks: [1n, 3n, 7n, 15n, 31n] });
  expect(counts).toEqual([6n, 28n, 112n, 456n, 1816n]);
});

describe.skipIf(!findProgram(['bgolly']))('Golly', () => {
  const file = join(scratchFolder(), 'seed.rle');
  const saved = `${file}.saved.rle`;

  async function runInGolly(rows: string[], rule: string, steps: number) {
    const runs = rows.join('$\n').replaceAll('.', 'b');
    writeFileSync(file, `x = 0, y = 0, rule = ${rule}\n${runs}!\n`);
    execute('bgolly', ['-a', 'QuickLife', '-m', String(steps), '-o', saved, file]);
    return call('readPattern', { text: readFileSync(saved) });
  }

  const CORNERS = '1c2ak3acjkr4jnry5acjkr6ak7c';
  const SIDES = '1e2ak3einqy4jnry5einqy6ak7e';
  it.each([
    [`B${CORNERS}/S${CORNERS}`, '101/000/101'],
    [`B${CORNERS}/S01e2-ak3-acjkr4-jnry5einqy6cein7e8`, '101/010/101'],
    [`B${SIDES}/S${SIDES}`, '010/101/010'],
  ])('runs %s as %s', async (rule, mask) => {
    // So large a seed has every neighbourhood, so one wrong letter would show.
    const seed = noise(100, 100, 5);
    const theirs = await runInGolly(seed, rule, 1);
    expect(theirs.rule).toBe(mask);
    expect(theirs.cells).toEqual(
      (await call('window', { pattern: seed.join('\n'), k: 1n, rule })).cells,
    );
  });

  it.each([60, 90, 102, 150, 170, 204, 240])(
    'draws generation K of W%i as row K',
    async (number) => {
      const [rule, steps] = [`W${number}`, 5];
      const { cells } = await runInGolly(['oo.o'], rule, steps);
      const columns = (y: number) =>
        Array.from({ length: cells.width }, (_, x) => x).filter((x) => cellAt(cells, x, y));
      const ours = await call('window', { pattern: 'oo.o', k: BigInt(steps), rule });
      const left = columns(0)[0]! + Number(ours.x);
      const row = cellsFrom(ours.cells.width, 1, (x) => columns(steps).includes(left + x));
      expect(ours.cells).toEqual(row);
    },
  );
});
