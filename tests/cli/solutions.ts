import { join } from 'node:path';
import { expect } from 'vitest';
import type { Puzzle } from '../../web/model/state.ts';
import { root } from '../support/paths.ts';
import { CLI, execute } from '../support/processes.ts';

export const solution = (name: string) => join(root, 'tests/fixtures/solutions', name);
export const listing = (name: string) => join(root, 'web/app/tutorials/listings', name);

export function compile(source: string, program: string, flags = ['-O2']): string {
  const { status, stderr } = execute(process.env.CXX ?? 'c++', [...flags, '-o', program, source]);
  expect(status, stderr).toBe(0);
  return program;
}

/** What each puzzle's `-mistakes.cpp` can plant. The tiny ones can show on four cells. */
export const MISTAKES: Record<Puzzle, { tiny: string[]; larger: string[] }> = {
  xorlife: {
    tiny: [
      'int-total',
      'unsigned-memo',
      'double-total',
      'needless-modulus',
      'prints-a-double',
      'float-k',
      '29-bits-of-k',
      'no-padding',
      'half-padding',
      'no-centre',
      'or-for-xor',
      'halves-round-down',
      'assumes-a-square',
      'cells-never-meet',
      'crops-past-the-end',
      'no-memo',
      'zero-for-unknown',
      'key-after-step',
      'key-without-k',
      'key-with-short-k',
    ],
    larger: [
      'key-without-width',
      'key-assumes-3x3',
      'key-is-a-sum',
      'key-of-64-cells',
      'rows-in-32-bits',
      'array-of-51',
    ],
  },
  mines: {
    tiny: [
      'less-than',
      'rounds-up',
      'halves-a-side',
      'assumes-a-square',
      'swaps-the-sides',
      'always-a',
      'always-inverse',
      'inverts-b',
      'row-by-row',
      'gives-up',
      'no-flip-no-answer',
      'counts-one-way',
      'counts-from-one',
      'compares-mine-counts',
      'skips-first-row',
      'skips-last-column',
      'equal-mines-suffice',
      'four-neighbours',
      'lower-case',
      'prints-the-size',
    ],
    larger: [
      'whole-percent',
      'rows-in-64-bits',
      'byte-for-a-row',
      'bitset-of-512',
      'no-room-for-the-end',
      'short-counter',
      'wide-epsilon',
      'buffer-of-2000000',
      'copies-for-each-cell',
    ],
  },
};

/** These show as a time-out, or may. */
export const SLOW_MISTAKES = [
  'no-memo',
  'zero-for-unknown',
  'key-after-step',
  'copies-for-each-cell',
];

/** Only the first pass, and with time to spare, so that a busy machine changes nothing. */
export const PATIENTLY = ['--seconds', '0', '--time-limit', '60'];

export function stress(cwd: string, words: string[], env: NodeJS.ProcessEnv = {}) {
  const options = { cwd, env: { ...process.env, ...env }, timeout: 900_000 };
  return execute(process.execPath, [CLI, 'stress', ...words], options);
}
