import { message } from '../messages/index.ts';
import { emptyCells, type Cells } from '../model/cells.ts';
import { MAX_SIDE } from '../model/limits.ts';
import { joined, takeVarint, varint, type Bytes } from './bytes.ts';
import { damaged, overLimit } from './errors.ts';

/** Pairs each byte of a grid's padded rows with its place in one unbroken run of bits. */
function eachByte(
  { width, height }: Cells,
  visit: (index: number, at: number, shift: number, mask: number) => void,
): void {
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x += 8) {
      const bit = y * width + x;
      visit(index++, bit >> 3, bit & 7, (1 << Math.min(8, width - x)) - 1);
    }
  }
}

export function gridBytes(cells: Cells): Bytes {
  const bits = new Uint8Array((cells.width * cells.height + 7) >> 3);
  eachByte(cells, (index, at, shift) => {
    const moved = cells.bytes[index]! << shift;
    bits[at]! |= moved;
    if (moved > 255) bits[at + 1] = moved >> 8;
  });
  return joined([varint(cells.width), varint(cells.height), bits]);
}

export function gridOf(bytes: Bytes): Cells {
  const [width, rest] = takeVarint(bytes);
  const [height, bits] = takeVarint(rest);
  if (width > MAX_SIDE || height > MAX_SIDE) throw overLimit(message('link.tooManyCells'));
  if (!width || !height || bits.length !== (width * height + 7) >> 3) throw damaged();
  const cells = emptyCells(width, height);
  eachByte(cells, (index, at, shift, mask) => {
    cells.bytes[index] = ((bits[at]! | ((bits[at + 1] ?? 0) << 8)) >> shift) & mask;
  });
  return cells;
}
