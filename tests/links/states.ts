import { createHash } from 'node:crypto';
import { cellsFrom, type Cells } from '../../web/model/cells.ts';
import { NO_OUTPUT } from '../../web/model/mines.ts';
import { UNTRIED, type MinesState, type XorLifeState } from '../../web/model/state.ts';

/** Rows parted by `/`, where all but `.` is set. */
export function grid(text: string): Cells {
  const rows = text.split('/');
  return cellsFrom(rows[0]!.length, rows.length, (x, y) => rows[y]![x] !== '.');
}

/** Cells that nothing can compress, the same on every run. */
export function noise(width: number, height: number, seed = ''): Cells {
  const outputLength = Math.ceil((width * height) / 8);
  const bytes = createHash('shake128', { outputLength }).update(seed).digest();
  return cellsFrom(width, height, (x, y) => {
    const bit = y * width + x;
    return ((bytes[bit >> 3]! >> (bit & 7)) & 1) === 1;
  });
}

const COMMON = { title: '', note: '', camera: null, ...UNTRIED };

/** By default the contest's first example, whose count is 23. */
export const xorLifeState = (changes: Partial<XorLifeState> = {}): XorLifeState => ({
  ...COMMON,
  puzzle: 'xorlife',
  mode: 'explore',
  cells: grid('oo/o.'),
  rule: '010/111/010',
  k: 3n,
  position: { x: 0n, y: 0n },
  ...changes,
});

/** By default the contest's example, whose sums are 10 and 9. */
export const minesState = (changes: Partial<MinesState> = {}): MinesState => ({
  ...COMMON,
  puzzle: 'mines',
  mode: 'workbench',
  a: grid('X..X/X.X.'),
  b: grid('X.X./.X..'),
  answer: 'none',
  ...NO_OUTPUT,
  ...changes,
});
