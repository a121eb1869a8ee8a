import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { call } from '../../web/engine/client.ts';
import { cellsFrom, population } from '../../web/model/cells.ts';
import { MAX_SIDE } from '../../web/model/limits.ts';
import { findProgram, scratchFolder } from '../support/paths.ts';

const PATTERNS = '/usr/share/golly/Patterns';
const bgolly = findProgram(['bgolly']);
const scratch = scratchFolder();

/** Runs a file for some steps, and gives its population and the RLE that Golly saves of it. */
function runGolly(file: string, steps: number, algorithm = 'QuickLife') {
  const saved = join(scratch, 'saved.rle');
  const printed = execFileSync(bgolly!, ['-a', algorithm, '-m', `${steps}`, '-o', saved, file], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const counts = [...printed.matchAll(/^\d+: ([\d,]+)$/gm)];
  return {
    count: Number(counts.at(-1)![1]!.replaceAll(',', '')),
    rle: readFileSync(saved, 'utf8'),
  };
}

/** Golly's algorithm for a file of two states on the unbounded plane; null for any other file. */
function algorithmFor(text: string): string | null {
  const rule = /^x.*rule *= *(\S+)/m.exec(text)?.[1] ?? 'B3/S23';
  if (/^R\d+,C[012],[^:]*$/.test(rule)) return 'Larger than Life';
  return /^[BS][\w-]*[/_][BS][\w-]*$/.test(rule) ? 'QuickLife' : null;
}

describe.skipIf(!bgolly || !existsSync(PATTERNS))("Golly's own pattern files", () => {
  it('load with the population that bgolly reports, or are too large', async () => {
    let loaded = 0;
    for (const name of readdirSync(PATTERNS, { recursive: true, encoding: 'utf8' })) {
      if (!/\.(rle|lif)$/.test(name)) continue;
      const file = join(PATTERNS, name);
      const text = readFileSync(file);
      const algorithm = algorithmFor(text.toString());
      if (!algorithm) continue;

      const golly = runGolly(file, 0, algorithm);
      const sides = /^x = (\d+), y = (\d+)/m.exec(golly.rle)!.slice(1).map(Number);
      const reading = call('readPattern', { text });
      if (Math.max(...sides) > MAX_SIDE) {
        await expect(reading, name).rejects.toMatchObject({ code: 'limit' });
      } else {
        expect(population((await reading).cells), name).toBe(golly.count);
        loaded++;
      }
    }
    expect(loaded).toBeGreaterThan(100);
  }, 120_000);
});

describe.skipIf(!bgolly)('RLE written here', () => {
  it('grows into the same cells in bgolly, under each of the 511 rules', async () => {
    // No turn or mirror maps this seed to itself, so a rule read backwards would show.
    const rows = ['oo.o', '.o..', 'o...'];
    const cells = cellsFrom(4, 3, (x, y) => rows[y]![x] === 'o');
    const file = join(scratch, 'written.rle');
    for (let mask = 1; mask < 512; mask++) {
      const rule = mask.toString(2).padStart(9, '0');
      const placed = { cells, x: -7n, y: 2n };
      writeFileSync(file, await call('writePattern', { ...placed, format: 'rle', rule }));
      const theirs = await call('readPattern', { text: runGolly(file, 3).rle });
      const ours = await call('window', { pattern: cells, k: 3n, rule });
      expect(theirs.cells, rule).toEqual(ours.cells);
      expect(theirs.rule?.replaceAll('/', '')).toBe(rule);
    }
  }, 120_000);

  /** The cells that Golly has in a rectangle, as rows. */
  function cellsInGolly(file: string, left: bigint, top: bigint) {
    const script = join(scratch, 'script.txt');
    const gets = [0n, 1n].flatMap((y) => [0n, 1n].map((x) => `get ${left + x} ${top + y}\n`));
    writeFileSync(script, `load ${file}\n${gets.join('')}quit\n`);
    // Its exit code is 10 even when all is well.
    const { stdout } = spawnSync(bgolly!, ['--exec', script], { encoding: 'utf8' });
    return [...stdout.matchAll(/^At .* -> (\d)$/gm)].map(([, state]) => state).join('');
  }

  it.each([
    ['a long K', 5n, 10n ** 30_000n, 5n],
    ['the furthest place that Golly has', -2_147_479_551n, 3n, -2_147_479_551n],
    ['a place beyond Golly’s, which leaves it at the origin', 2n ** 40n + 7n, 3n, 0n],
  ])('opens in bgolly and here with %s', async (_, place, k, inGolly) => {
    const cells = cellsFrom(2, 2, (x, y) => x + y < 2);
    const request = { cells, x: place, y: -place, k, format: 'rle', rule: 'xorlife' } as const;
    const file = join(scratch, 'far.rle');
    writeFileSync(file, await call('writePattern', request));
    expect(cellsInGolly(file, inGolly, -inGolly)).toBe('1110');
    const read = await call('readPattern', { text: readFileSync(file) });
    expect(read).toMatchObject({ cells, position: { x: place, y: -place }, k });
  });
});
