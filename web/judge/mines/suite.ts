import {
  areaOf,
  cellAt,
  cellsFrom,
  cellsOfRows,
  flipsBetween,
  inverseOf,
  population,
  type Cells,
  type Size,
} from '../../model/cells.ts';
import { allowanceOf } from '../../model/mines.ts';
import type { MinesCase } from '../case.ts';
import { times, type Draft, type Family, type Suite } from '../families.ts';
import { bothWays, sized, type Texture } from '../grids.ts';
import * as grids from '../grids.ts';
import type { Random } from '../random.ts';

export const MAX_SIDE = 1000;
const FULL = sized(MAX_SIDE, MAX_SIDE);
/** With an odd area, A and its inverse are never both within the allowance. */
const LARGEST_ODD = sized(MAX_SIDE - 1, MAX_SIDE - 1);

/** Around the widths of machine words and of common buffers, and at the limit. */
const AWKWARD_SIDES = [31, 33, 64, 65, 127, 257, 513, MAX_SIDE - 1, MAX_SIDE];

export const minesCase = (a: Cells, b: Cells): MinesCase => ({ puzzle: 'mines', a, b });

/** Makes B from A. */
type Partner = (a: Cells, random: Random) => Cells;

/** Chooses exactly `count` cells in which the maps differ. */
type Layout = (size: Size, count: number, random: Random) => Cells;

export const topRows = ({ width, height }: Size, count: number) =>
  cellsFrom(width, height, (x, y) => y * width + x < count);

const leftColumns: Layout = ({ width, height }, count) =>
  cellsFrom(width, height, (x, y) => x * height + y < count);

const fromTheEnd =
  (layout: Layout): Layout =>
  (size, count, random) =>
    inverseOf(layout(size, areaOf(size) - count, random));

const [bottomRows, rightColumns] = [fromTheEnd(topRows), fromTheEnd(leftColumns)];
const LAYOUTS: Layout[] = [topRows, bottomRows, leftColumns, rightColumns];

const apart =
  (distance: (size: Size) => number, layout: Layout = grids.scattered): Partner =>
  (a, random) =>
    flipsBetween(a, layout(a, Math.max(0, Math.min(distance(a), areaOf(a))), random));

/** The farthest that B can be while only A will do: counting one cell too many may lose. */
const justNear = (layout?: Layout) => apart((size) => (areaOf(size) - 1) >> 1, layout);
/** The nearest that B can be while only A's inverse will do: counting one cell too few loses. */
const justFar = (layout?: Layout) => apart((size) => allowanceOf(size) + 1, layout);
const atAllowance = apart(allowanceOf);

const same: Partner = (a) => a;
const oneApart = apart(() => 1);
const oneAlike = apart((size) => areaOf(size) - 1);
/** It has A's sum. */
const mirrored: Partner = (a) =>
  cellsFrom(a.width, a.height, (x, y) => cellAt(a, a.width - 1 - x, y));
/** It has as many mines as A. */
const reshuffled: Partner = (a, random) => grids.scattered(a, population(a), random);

const draft = (family: Family, size: Size, texture: Texture, partner: Partner): Draft => ({
  family,
  size,
  make(random) {
    const a = texture(size, random);
    return minesCase(a, partner(a, random));
  },
});

const fixed = (family: Family, item: MinesCase): Draft => ({
  family,
  size: item.a,
  make: () => item,
});

const sample = () => fixed('sample', minesCase(cellsOfRows('X..X/X.X.'), cellsOfRows('X.X./.X..')));

/** Every pair of maps with this many cells. */
export const everyPair = (area: number): MinesCase[] =>
  grids.sizesOf(area).flatMap((size) => {
    const maps = grids.everyGrid(size);
    return maps.flatMap((a) => maps.map((b) => minesCase(a, b)));
  });

const tiny = (area: number) => everyPair(area).map((item) => fixed('tiny', item));

const bothEdges = (family: Family, size: Size, texture: Texture, layout?: Layout) =>
  [justNear(layout), justFar(layout)].map((partner) => draft(family, size, texture, partner));

function round(random: Random): Draft[] {
  const within = (least: number, most: number) =>
    sized(random.between(least, most), random.between(least, most));
  const oddWithin = (least: number, most: number) => {
    const { width, height } = within(least, most - 1);
    return sized(height | 1, width | 1);
  };
  const anyEdge = () => random.pick([justNear(), justFar()]);
  const smallSizes = [
    [2, 2],
    [2, 3],
    [3, 2],
    [3, 3],
    [3, 4],
    [4, 3],
    [3, 5],
    [5, 3],
  ] as const;
  return [
    // The comparison with the allowance, and how the allowance is rounded, for each parity.
    ...[
      ...smallSizes.map(([height, width]) => sized(height, width)),
      oddWithin(5, 40),
      within(5, 40),
    ].flatMap((size) => [
      ...bothEdges('edge', size, grids.anyNoise),
      draft('edge', size, grids.anyNoise, atAllowance),
    ]),
    // Counters of 8 and 16 bits, and ratios that are rounded.
    ...[oddWithin(23, 60), oddWithin(257, 400)].flatMap((size) =>
      bothEdges('edge', size, grids.noise),
    ),
    // A part of the maps that is skipped or counted twice, and choices made row by row.
    ...LAYOUTS.flatMap((layout) =>
      [oddWithin(3, 9), within(10, 140)].flatMap((size) =>
        bothEdges('lopsided', size, grids.anyNoise, layout),
      ),
    ),
    // Rows and columns mixed up, short buffers, and rows kept in too few bits.
    ...AWKWARD_SIDES.flatMap((side) =>
      bothWays(sized(random.pick([1, 1, 2, 3]), side)).flatMap((size) =>
        bothEdges('thin', size, grids.noise),
      ),
    ),
    ...bothWays(sized(1, MAX_SIDE)).map((size) =>
      draft('thin', size, grids.anyNoise, justFar(bottomRows)),
    ),
    // A sum of 0, and counting mines in place of differences.
    ...[grids.empty, grids.nearlyEmpty, grids.solid, grids.nearlySolid].flatMap((texture, index) =>
      [grids.anyNoise, grids.empty, grids.solid, anyEdge()].map((partner) =>
        draft(index < 2 ? 'empty' : 'solid', within(2, 30), texture, partner),
      ),
    ),
    ...[grids.chequered, grids.frame, grids.periodic].flatMap((texture) =>
      [grids.periodic, anyEdge()].map((partner) =>
        draft('regular', within(3, 40), texture, partner),
      ),
    ),
    // Short cuts for maps that are equal, or that seem to need no flip.
    ...[same, inverseOf, oneApart, oneAlike].flatMap((partner) =>
      [within(2, 6), within(7, 60)].map((size) => draft('extreme', size, grids.anyNoise, partner)),
    ),
    ...[mirrored, reshuffled].flatMap((partner) =>
      times(4, () => draft('related', within(2, 8), grids.noise, partner)),
    ),
    ...times(16, () => draft('random', within(2, 5), grids.anyNoise, grids.anyNoise)),
    ...times(6, () => draft('random', within(6, 200), grids.anyNoise, grids.anyNoise)),
    // Array sizes, buffers and speed.
    ...bothEdges('fullSize', LARGEST_ODD, grids.noise),
    ...bothWays(sized(MAX_SIDE - 1, MAX_SIDE)).map((size) =>
      draft('fullSize', size, grids.anyNoise, anyEdge()),
    ),
    ...bothEdges('fullSize', FULL, grids.noise),
    draft('fullSize', FULL, grids.noise, justFar(random.pick([bottomRows, rightColumns]))),
    draft('fullSize', FULL, grids.thickNoise, atAllowance),
    draft('fullSize', FULL, grids.solid, inverseOf),
    draft('fullSize', FULL, grids.empty, random.pick([same, oneAlike])),
    draft('fullSize', FULL, grids.thinNoise, oneApart),
  ];
}

const forCoaches = (): Draft[] => [
  sample(),
  draft('tiny', sized(1, 1), grids.solid, same),
  draft('tiny', sized(1, 1), grids.empty, inverseOf),
  draft('tiny', sized(1, 2), grids.lastCell, grids.empty),
  draft('tiny', sized(2, 1), grids.solid, grids.lastCell),
  ...bothEdges('edge', sized(1, 3), grids.lastCell),
  draft('edge', sized(2, 2), grids.chequered, grids.lastCell),
  draft(
    'related',
    sized(2, 3),
    () => cellsOfRows('X../...'),
    () => cellsOfRows('.X./...'),
  ),
  ...bothEdges('edge', sized(3, 3), grids.noise),
  ...bothEdges('edge', sized(3, 4), grids.noise),
  draft('edge', sized(4, 5), grids.noise, atAllowance),
  ...bothEdges('lopsided', sized(5, 7), grids.noise, topRows),
  ...bothEdges('lopsided', sized(9, 5), grids.noise, rightColumns),
  draft('related', sized(6, 8), grids.noise, mirrored),
  draft('related', sized(8, 7), grids.noise, reshuffled),
  draft('empty', sized(9, 12), grids.empty, grids.thickNoise),
  draft('solid', sized(12, 9), grids.solid, grids.thickNoise),
  draft('extreme', sized(13, 17), grids.noise, inverseOf),
  draft('extreme', sized(20, 15), grids.thinNoise, oneApart),
  draft('thin', sized(1, MAX_SIDE), grids.noise, justFar(bottomRows)),
  draft('thin', sized(MAX_SIDE, 1), grids.noise, justFar(bottomRows)),
  draft('thin', sized(3, MAX_SIDE - 1), grids.noise, justNear()),
  draft('thin', sized(MAX_SIDE - 1, 3), grids.noise, justNear()),
  draft('regular', sized(64, 65), grids.chequered, justFar(leftColumns)),
  draft('random', sized(100, 130), grids.thinNoise, grids.thickNoise),
  ...bothEdges('edge', sized(363, 365), grids.noise),
  ...bothEdges('fullSize', LARGEST_ODD, grids.noise),
  draft('fullSize', sized(MAX_SIDE - 1, MAX_SIDE), grids.thinNoise, justNear(topRows)),
  ...bothEdges('fullSize', FULL, grids.noise),
  draft('fullSize', FULL, grids.thickNoise, justFar(rightColumns)),
  draft('fullSize', FULL, grids.solid, grids.empty),
  draft('fullSize', FULL, grids.empty, oneApart),
];

export const minesSuite: Suite = {
  opening: () => [sample(), ...[1, 2, 3].flatMap(tiny)],
  round,
  sequel: () => tiny(4),
  forCoaches,
};
