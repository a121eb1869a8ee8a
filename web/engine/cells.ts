/** A rectangle of cells, eight to a byte, lowest bit first. Each row starts a new byte. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  /** Bits past the width are zero. */
  readonly bytes: Uint8Array;
}

export const MAX_SIDE = 4096;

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
