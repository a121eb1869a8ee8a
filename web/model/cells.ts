/** A rectangle of cells, eight to a byte, lowest bit first. Each row starts a new byte. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  /** Bits past the width are zero. */
  readonly bytes: Uint8Array;
}

export type Size = Pick<Cells, 'width' | 'height'>;

/** A cell of a finite grid. */
export type Place = readonly [x: number, y: number];

export const areaOf = ({ width, height }: Size): number => width * height;

export const rowBytes = (width: number): number => (width + 7) >> 3;

export function emptyCells(width: number, height: number): Cells {
  return { width, height, bytes: new Uint8Array(rowBytes(width) * height) };
}

export function contains(cells: Cells, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < cells.width && y < cells.height;
}

/** False outside the rectangle. */
export function cellAt(cells: Cells, x: number, y: number): boolean {
  if (!contains(cells, x, y)) return false;
  return ((cells.bytes[y * rowBytes(cells.width) + (x >> 3)]! >> (x & 7)) & 1) === 1;
}

/** Changes `cells` in place: use it on a copy that nothing else holds yet. */
export function flipCell(cells: Cells, x: number, y: number): void {
  cells.bytes[y * rowBytes(cells.width) + (x >> 3)]! ^= 1 << (x & 7);
}

export function copyCells(cells: Cells): Cells {
  return { ...cells, bytes: cells.bytes.slice() };
}

export function cellsFrom(
  width: number,
  height: number,
  isSet: (x: number, y: number) => boolean,
): Cells {
  const cells = emptyCells(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isSet(x, y)) flipCell(cells, x, y);
  }
  return cells;
}

export function sameCells(a: Cells, b: Cells): boolean {
  if (a === b) return true;
  if (a.width !== b.width || a.height !== b.height) return false;
  return a.bytes.every((byte, index) => byte === b.bytes[index]);
}

export function population({ bytes }: Cells): number {
  let total = 0;
  for (let byte of bytes) for (; byte; byte &= byte - 1) total++;
  return total;
}

/** The cells in which two grids of one size differ. */
export function flipsBetween(from: Cells, to: Cells): Cells {
  const flips = copyCells(from);
  // Several times faster than `map`, which tells on a million cells.
  for (let at = 0; at < flips.bytes.length; at++) flips.bytes[at]! ^= to.bytes[at]!;
  return flips;
}

export const countFlips = (from: Cells, to: Cells): number => population(flipsBetween(from, to));

export function inverseOf(cells: Cells): Cells {
  const fullRow = cellsFrom(cells.width, 1, () => true).bytes;
  const full = copyCells(cells);
  for (let at = 0; at < full.bytes.length; at += fullRow.length) full.bytes.set(fullRow, at);
  return flipsBetween(cells, full);
}

/** The set cells, in reading order. */
export function* placesOf({ width, bytes }: Cells): Generator<Place, undefined> {
  const stride = rowBytes(width);
  for (let index = 0; index < bytes.length; index++) {
    for (let byte = bytes[index]!; byte; byte &= byte - 1) {
      const bit = 31 - Math.clz32(byte & -byte);
      yield [(index % stride) * 8 + bit, Math.floor(index / stride)];
    }
  }
}

/** For grids that are written in our own code, as in `oo/o.`. Users' texts go to the readers. */
export function cellsOfRows(text: string): Cells {
  const rows = text.split('/');
  return cellsFrom(rows[0]!.length, rows.length, (x, y) => rows[y]![x] !== '.');
}

/** Rows of `mark` and dots, with `separator` between them. */
export const rowsOf = (cells: Cells, mark: string, separator = '/'): string =>
  Array.from({ length: cells.height }, (_, y) =>
    Array.from({ length: cells.width }, (_, x) => (cellAt(cells, x, y) ? mark : '.')).join(''),
  ).join(separator);

export const ONE_CELL = cellsOfRows('o');
