import {
  areaOf,
  cellAt,
  cellsFrom,
  cellsOfRows,
  emptyCells,
  flipCell,
  inverseOf,
  population,
  type Cells,
  type Size,
} from '../model/cells.ts';
import type { Random } from './random.ts';

/** A way to fill a grid of any size. */
export type Texture = (size: Size, random: Random) => Cells;

/** Rows first, as the contests give it. */
export const sized = (height: number, width: number): Size => ({ width, height });

export const bothWays = ({ width, height }: Size) => [sized(height, width), sized(width, height)];

export const empty = ({ width, height }: Size) => emptyCells(width, height);

export const solid = (size: Size) => inverseOf(empty(size));

/** A cell is set if it wins every toss of a coin. */
const tossed =
  (tosses: number): Texture =>
  (size, random) => {
    const cells = solid(size);
    const { bytes } = cells;
    for (let toss = 0; toss < tosses; toss++) {
      for (let at = 0, bits = 0; at < bytes.length; at++, bits >>= 8) {
        if (at % 4 === 0) bits = random.bits() | 0;
        bytes[at]! &= bits;
      }
    }
    return cells;
  };

export const noise = tossed(1);

export const thinNoise = tossed(3);

export const thickNoise: Texture = (size, random) => inverseOf(thinNoise(size, random));

export const anyNoise: Texture = (size, random) =>
  random.pick([noise, noise, thinNoise, thickNoise])(size, random);

/** Sets or clears cells at random until exactly `count` are set. It changes `cells` in place. */
export function withPopulation(cells: Cells, count: number, random: Random): Cells {
  for (let excess = population(cells) - count; excess !== 0;) {
    const [x, y] = [random.between(0, cells.width - 1), random.between(0, cells.height - 1)];
    if (cellAt(cells, x, y) !== excess > 0) continue;
    flipCell(cells, x, y);
    excess -= Math.sign(excess);
  }
  return cells;
}

/** Exactly `count` cells, at random. It starts from the nearest of empty, half full and solid. */
export function scattered(size: Size, count: number, random: Random): Cells {
  const start = [empty, noise, solid][Math.round((2 * count) / areaOf(size))]!;
  return withPopulation(start(size, random), count, random);
}

export const nearlyEmpty: Texture = (size, random) =>
  scattered(size, Math.min(areaOf(size), random.between(1, 4)), random);

export const nearlySolid: Texture = (size, random) => inverseOf(nearlyEmpty(size, random));

export const corners = ({ width, height }: Size) =>
  cellsFrom(width, height, (x, y) => [0, width - 1].includes(x) && [0, height - 1].includes(y));

export const lastCell = ({ width, height }: Size) =>
  cellsFrom(width, height, (x, y) => x === width - 1 && y === height - 1);

export const frame = ({ width, height }: Size) =>
  cellsFrom(width, height, (x, y) => x === 0 || y === 0 || x === width - 1 || y === height - 1);

export const repeated =
  (tile: Cells): Texture =>
  ({ width, height }) =>
    cellsFrom(width, height, (x, y) => cellAt(tile, x % tile.width, y % tile.height));

export const chequered = repeated(cellsOfRows('o./.o'));

export const periodic: Texture = (size, random) =>
  repeated(noise(sized(random.between(1, 4), random.between(2, 4)), random))(size, random);

/** Every size with this many cells. */
export function sizesOf(area: number): Size[] {
  const heights = Array.from({ length: area }, (_, index) => index + 1);
  return heights
    .filter((height) => area % height === 0)
    .map((height) => sized(height, area / height));
}

/** All 2^area grids of a tiny size. */
export const everyGrid = ({ width, height }: Size): Cells[] =>
  Array.from({ length: 1 << (width * height) }, (_, bits) =>
    cellsFrom(width, height, (x, y) => ((bits >> (y * width + x)) & 1) === 1),
  );
