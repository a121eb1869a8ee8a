// Both puzzles, straight from their definitions.

export type Cell = [x: number, y: number];

export const XORLIFE = '010/111/010';

export function liveCells(rows: string[]): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((c, x): Cell[] => (c === 'o' ? [[x, y]] : [])));
}

/** The live cells after k steps, in reading order. */
export function simulate(rows: string[], rule: string, k: number): Cell[] {
  const reads = liveCells(rule.replaceAll('1', 'o').split('/'));
  const margin = k + 1;
  const width = Math.max(0, ...rows.map((row) => row.length)) + 2 * margin;
  const offsets = reads.map(([x, y]) => (y - 1) * width + x - 1);
  let grid = new Uint8Array(width * (rows.length + 2 * margin));
  for (const [x, y] of liveCells(rows)) grid[(y + margin) * width + x + margin] = 1;
  for (let step = 0; step < k; step++) {
    const next = new Uint8Array(grid.length);
    for (const offset of offsets) {
      for (let at = width + 1; at < grid.length - width - 1; at++) next[at]! ^= grid[at + offset]!;
    }
    grid = next;
  }
  const cells: Cell[] = [];
  grid.forEach((live, at) => {
    if (live) cells.push([(at % width) - margin, Math.floor(at / width) - margin]);
  });
  return cells;
}

/** The cells again at each of the places, with repeats where copies overlap. */
export const copiesOf = (cells: Cell[], places: Cell[]): Cell[] =>
  places.flatMap(([right, down]) => cells.map(([x, y]): Cell => [x + right, y + down]));

/** The cells that are listed an odd number of times, in reading order. */
export function oddOnes(cells: Cell[]): Cell[] {
  const odd = new Map<string, Cell>();
  for (const cell of cells) if (!odd.delete(String(cell))) odd.set(String(cell), cell);
  return [...odd.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** Rows cropped to the cells, with the place of their top-left corner. */
export function cropped(cells: Cell[]): { rows: string[]; x: number; y: number } {
  if (cells.length === 0) return { rows: [], x: 0, y: 0 };
  const bound = (axis: 0 | 1, pick: (a: number, b: number) => number) =>
    cells.reduce((best, cell) => pick(best, cell[axis]), cells[0]![axis]);
  const [left, top] = [bound(0, Math.min), bound(1, Math.min)];
  const grid = Array.from({ length: bound(1, Math.max) - top + 1 }, () =>
    Array<string>(bound(0, Math.max) - left + 1).fill('.'),
  );
  for (const [x, y] of cells) grid[y - top]![x - left] = 'o';
  return { rows: grid.map((row) => row.join('')), x: left, y: top };
}

/** The total of the numbers that the safe cells show. */
export function mineSum(map: string[]): number {
  let sum = 0;
  map.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === 'X') continue;
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) if (map[y + dy]?.[x + dx] === 'X') sum++;
      }
    }
  });
  return sum;
}

export function flipsBetween(from: string[], to: string[]): number {
  const target = to.join('');
  return [...from.join('')].filter((cell, at) => cell !== target[at]).length;
}

export function isValidAnswer(a: string[], b: string[], answer: string[]): boolean {
  const allowance = Math.floor((a.length * a[0]!.length) / 2);
  const sameSize = answer.length === a.length && answer.every((row) => row.length === a[0]!.length);
  return sameSize && mineSum(answer) === mineSum(a) && flipsBetween(b, answer) <= allowance;
}
