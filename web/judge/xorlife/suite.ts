import {
  cellAt,
  cellsFrom,
  cellsOfRows,
  flipsBetween,
  type Cells,
  type Size,
} from '../../model/cells.ts';
import type { XorLifeCase } from '../case.ts';
import { times, type Draft, type Family, type Suite } from '../families.ts';
import { bothWays, sized, type Texture } from '../grids.ts';
import * as grids from '../grids.ts';
import type { Random } from '../random.ts';

export const MAX_SIDE = 50;
const FULL = sized(MAX_SIDE, MAX_SIDE);

// The contest's K is below 2^30, so these numbers and the operations on their bits are exact.
export const MAX_K = 1_000_000_000;
const TOP_BIT = 29;

/** The most one bits that K can have. These give the largest counts, past 2^53. */
export const HEAVY_KS = [0x1fff_ffff, 0x2fff_ffff, 0x37ff_ffff, 0x3b7f_ffff] as const;

/** Around the widths of a byte, a short and an int, and at the limit. */
const AWKWARD_SIDES = [5, 8, 9, 15, 16, 17, 30, 31, 32, 33, 49, MAX_SIDE];

export const xorLifeCase = (seed: Cells, k: number | bigint): XorLifeCase => ({
  puzzle: 'xorlife',
  seed,
  k: BigInt(k),
});

const draft = (family: Family, size: Size, texture: Texture, k: number): Draft => ({
  family,
  size,
  make: (random) => xorLifeCase(texture(size, random), k),
});

const fixed = (family: Family, item: XorLifeCase): Draft => ({
  family,
  size: item.seed,
  make: () => item,
});

/** Every length in bits is as likely as any other. */
export function anyK(random: Random): number {
  const least = 2 ** random.between(0, TOP_BIT);
  return random.between(least, Math.min(2 * least - 1, MAX_K));
}

const longK = (random: Random) => random.between(MAX_K / 10, MAX_K - 1);

function patternedK(random: Random): number {
  const [low, high] = [2 ** random.between(0, 14), 2 ** random.between(15, TOP_BIT)];
  const alternating = 0x2aaa_aaaa >> random.between(0, 8);
  const round = 10 ** random.between(3, 9) - random.between(0, 1);
  return random.pick([
    high + low,
    high - low,
    high - low - 1,
    high + 2 * low - 1,
    alternating,
    round,
  ]);
}

/** Noise that touches the first and the last row and column, so that cropping changes nothing. */
const spanning: Texture = (size, random) => {
  const [cells, ends] = [grids.anyNoise(size, random), grids.corners(size)];
  return cellsFrom(size.width, size.height, (x, y) => cellAt(cells, x, y) || cellAt(ends, x, y));
};

/** A small patch of noise somewhere in a dead field. */
const island: Texture = ({ width, height }, random) => {
  const patch = spanning(sized(random.between(1, 5), random.between(1, 5)), random);
  const [left, top] = [random.between(0, width - 1), random.between(0, height - 1)];
  return cellsFrom(width, height, (x, y) => cellAt(patch, x - left, y - top));
};

/** The pieces that `scale` splits it into are one grid, but for a few cells. */
const lookalike =
  (scale: number): Texture =>
  (size, random) => {
    const piece = spanning(
      sized(Math.ceil(size.height / scale), Math.ceil(size.width / scale)),
      random,
    );
    const copies = cellsFrom(size.width, size.height, (x, y) =>
      cellAt(piece, Math.floor(x / scale), Math.floor(y / scale)),
    );
    return flipsBetween(copies, grids.scattered(size, scale * scale, random));
  };

/** The product of 1 + x, 1 + y and some noise: every row and column has an even count. */
const cancelling: Texture = ({ width, height }, random) => {
  const inner = grids.thinNoise(sized(height - 1, width - 1), random);
  const pairAt = (x: number, y: number) => cellAt(inner, x, y) !== cellAt(inner, x - 1, y);
  return cellsFrom(width, height, (x, y) => pairAt(x, y) !== pairAt(x, y - 1));
};

/** Three of the four pieces are empty. */
const onePiece = grids.repeated(cellsOfRows('../.o'));
const striped = grids.repeated(cellsOfRows('o.'));

const samples = () =>
  Object.entries({
    'oo/o.': 3,
    '../..': 23,
    o: 1234567,
    'o.oo.ooo/o.o.o.oo/ooo.oooo/o.o..o.o/o.o..o.o/o..oooo./..o.o.oo/oo.ooo.o': 987654321,
  }).map(([rows, k]) => fixed('sample', xorLifeCase(cellsOfRows(rows), k)));

/** All 74 seeds of up to four cells, smallest first. */
export const tinySeeds = () => [1, 2, 3, 4].flatMap(grids.sizesOf).flatMap(grids.everyGrid);

const tiny = (seeds: Cells[], ks: number[]) =>
  seeds.flatMap((seed) => ks.map((k) => fixed('tiny', xorLifeCase(seed, k))));

const isWithinTwo = ({ width, height }: Size) => width <= 2 && height <= 2;

function round(random: Random): Draft[] {
  const within = (least: number, most: number) =>
    sized(random.between(least, most), random.between(least, most));
  const someK = () => random.pick([anyK, longK, patternedK])(random);
  return [
    // The step, its padding and the split.
    ...times(20, () => draft('smallK', within(2, 9), grids.anyNoise, random.between(1, 40))),
    // Loops over K's bits, logarithms, and K in a narrow type or a narrow part of a key.
    ...times(TOP_BIT - 1, (index) => 4 << index).flatMap((power) =>
      [-1, 0, 1].map((step) => draft('powerOfTwo', within(1, 3), spanning, power + step)),
    ),
    // Overflow, floats, and tables with a level too few.
    ...[MAX_K, MAX_K - 1, ...HEAVY_KS].flatMap((k) =>
      [sized(1, 1), within(1, 2), within(3, 8), FULL].map((size) =>
        draft('largestK', size, spanning, k),
      ),
    ),
    ...times(12, () => draft('bitPattern', within(1, 12), spanning, patternedK(random))),
    // Rows and columns mixed up, pieces with no cells, and rows kept in too few bits.
    ...AWKWARD_SIDES.flatMap((side) =>
      bothWays(sized(random.between(1, 2), side)).map((size) =>
        draft('thin', size, spanning, someK()),
      ),
    ),
    ...bothWays(sized(1, MAX_SIDE)).flatMap((size) => [
      draft('thin', size, spanning, longK(random) | 1),
      draft('thin', size, grids.solid, someK()),
    ]),
    // Cropping, and a memo that takes a count of 0 for "not known".
    ...[sized(1, 1), ...bothWays(sized(1, MAX_SIDE)), FULL].map((size) =>
      draft('empty', size, grids.empty, longK(random)),
    ),
    ...[grids.lastCell, grids.corners, grids.nearlyEmpty, island].flatMap((texture) =>
      [within(3, 12), within(13, MAX_SIDE), FULL].map((size) =>
        draft('empty', size, texture, someK()),
      ),
    ),
    // Keys that leave out the size or the padding, since many pieces differ only in those.
    ...[grids.solid, grids.nearlySolid].flatMap((texture) =>
      [within(3, 6), within(3, 12), within(13, MAX_SIDE), FULL].map((size) =>
        draft('solid', size, texture, someK()),
      ),
    ),
    ...[grids.chequered, striped, onePiece, grids.frame, grids.periodic].flatMap((texture) =>
      [within(3, 16), within(17, MAX_SIDE)].map((size) => draft('regular', size, texture, someK())),
    ),
    // Weak hashes, and keys that hold only a part of a large piece.
    ...[2, 2, 4].flatMap((scale) =>
      [within(6, 18), within(19, MAX_SIDE), FULL].map((size) =>
        draft('lookalike', size, lookalike(scale), Math.ceil(anyK(random) / scale) * scale),
      ),
    ),
    ...times(4, () => draft('cancelling', within(3, 30), cancelling, someK())),
    ...times(20, () => draft('random', within(3, MAX_SIDE), grids.anyNoise, someK())),
    // Array sizes and speed, also where a solution goes over from simulating to recursing.
    ...[1, 2, 3, 10, 16, 32, 50, 63, 64, 100, 128, 1000, 1024].map((k) =>
      draft('fullSize', FULL, spanning, k),
    ),
    ...[
      2 ** TOP_BIT,
      2 ** random.between(11, TOP_BIT) + 1,
      anyK(random),
      longK(random),
      longK(random) | 1,
    ].map((k) => draft('fullSize', FULL, spanning, k)),
    ...bothWays(sized(MAX_SIDE - 1, MAX_SIDE)).map((size) =>
      draft('fullSize', size, spanning, longK(random)),
    ),
  ];
}

const forCoaches = (): Draft[] => [
  ...samples(),
  draft('tiny', sized(1, 1), grids.solid, 1),
  draft('tiny', sized(1, 1), grids.empty, 1),
  draft('tiny', sized(1, 2), grids.solid, 2),
  draft('tiny', sized(3, 1), grids.corners, 5),
  draft('powerOfTwo', sized(1, 1), grids.solid, 2 ** 20 - 1),
  draft('largestK', sized(1, 1), grids.solid, HEAVY_KS[0]),
  draft('largestK', sized(1, 1), grids.solid, MAX_K),
  draft('powerOfTwo', sized(2, 2), grids.solid, 2 ** TOP_BIT),
  draft('powerOfTwo', sized(3, 3), spanning, 2 ** 24 + 1),
  draft('smallK', sized(4, 7), spanning, 12),
  draft('smallK', sized(9, 5), spanning, 31),
  draft('powerOfTwo', sized(8, 8), spanning, 2 ** 16),
  draft('bitPattern', sized(7, 11), spanning, 0x2aaa_aaaa),
  draft('thin', sized(1, MAX_SIDE), spanning, 999_999_937),
  draft('thin', sized(MAX_SIDE, 1), spanning, 2 ** 28 + 2 ** 14 - 1),
  draft('thin', sized(2, 33), spanning, 7),
  draft('thin', sized(33, 2), spanning, 1000),
  draft('solid', sized(13, 18), grids.solid, 0x1555_5555),
  draft('lookalike', sized(20, 20), lookalike(2), 6),
  draft('cancelling', sized(24, 31), cancelling, 123_456_789),
  draft('random', sized(37, 29), grids.thinNoise, 2 ** TOP_BIT + 1),
  draft('regular', sized(49, MAX_SIDE), grids.chequered, 765_432_101),
  draft('regular', sized(MAX_SIDE, 49), onePiece, 3 * 2 ** 20),
  draft('empty', FULL, grids.empty, MAX_K - 1),
  draft('empty', FULL, grids.lastCell, 2 ** 25 - 1),
  draft('empty', FULL, grids.corners, 49),
  draft('solid', FULL, grids.solid, HEAVY_KS[1]),
  draft('solid', FULL, grids.nearlySolid, MAX_K - 4),
  draft('regular', FULL, grids.frame, 87_654_321),
  draft('lookalike', FULL, lookalike(2), 2 ** TOP_BIT - 2),
  draft('lookalike', FULL, lookalike(4), 100),
  draft('fullSize', FULL, spanning, 1),
  draft('fullSize', FULL, grids.noise, 63),
  draft('largestK', FULL, grids.noise, HEAVY_KS[0]),
  draft('largestK', FULL, grids.noise, HEAVY_KS[3]),
  draft('largestK', FULL, grids.noise, MAX_K),
];

export const xorLifeSuite: Suite = {
  opening: () => [
    ...samples(),
    ...tinySeeds().flatMap((seed) => tiny([seed], isWithinTwo(seed) ? [1, 2, 3] : [3])),
  ],
  round,
  sequel: () =>
    tinySeeds().flatMap((seed) =>
      tiny([seed], [...(isWithinTwo(seed) ? [] : [1, 2]), 4, 5, 6, 7, 8]),
    ),
  forCoaches,
};
