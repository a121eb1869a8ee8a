import type { Call, Halving } from '../../engine/operations.ts';
import { message, type Message } from '../../messages/index.ts';
import { brief } from '../../messages/numbers.ts';
import { cellAt, type Cells } from '../../model/cells.ts';
import { tapsOf } from '../../model/rule.ts';
import type { Generation } from '../../model/xorlife.ts';
import type { Spot } from '../camera.ts';
import { paintGaps } from '../grid.ts';
import { mix, perColours, rgb, type Colours } from '../palette.ts';
import type { Surface } from '../surface.ts';

// What XorLife's diagrams are made of, on the screen and in a file alike.

/** Of a larger grid, only the top-left corner is drawn. */
const LONGEST_SIDE = 54;
/** A tiny grid sits in the middle of its square instead of filling it with giant cells. */
const SHORTEST_SIDE = 5;
const NO_CLASS = 4;

/** A small picture of a grid. */
export interface Miniature {
  cells: Cells;
  caption: Message;
  /** The class of all its cells, or `each` for every cell's own. */
  tint?: number | 'each';
  /** Rectangles to outline, as x, y, width and height in cells. */
  outlines?: (readonly [number, number, number, number])[];
}

const CLASS_COLOURS = {
  light: [0xc22f63, 0xb96a00, 0x0b7f8c, 0x5b3fc4],
  dark: [0xff7a94, 0xffc764, 0x56d6d0, 0xa996ff],
};

/** After the clear shade, a dead and a live colour for each class and then for none. */
export const classPalette = perColours(({ dark, forced, canvas, live }) => [
  canvas,
  ...[...CLASS_COLOURS[dark ? 'dark' : 'light'].map(rgb), live].flatMap((colour) => [
    mix(canvas, colour, forced ? 0.25 : 0.13),
    colour,
  ]),
]);

/** Paints it in the middle of a square. */
export function paintMiniature(
  surface: Surface,
  colours: Colours,
  { cells, tint = NO_CLASS, outlines = [] }: Miniature,
  corner: Spot,
  side: number,
): void {
  const columns = Math.min(cells.width, LONGEST_SIDE);
  const rows = Math.min(cells.height, LONGEST_SIDE);
  const shades = new Uint8Array(columns * rows).map((_, at) => {
    const [x, y] = [at % columns, Math.floor(at / columns)];
    return 1 + 2 * (tint === 'each' ? 2 * (y % 2) + (x % 2) : tint) + +cellAt(cells, x, y);
  });
  const ratio = Math.max(1, side / 120);
  // An outline on the grid's edge needs room too.
  const exact = (side - 2 * ratio) / Math.max(SHORTEST_SIDE, columns, rows);
  const size = exact < 4 ? exact : Math.floor(exact);
  const left = Math.round(corner[0] + (side - columns * size) / 2);
  const top = Math.round(corner[1] + (side - rows * size) / 2);
  const blocks = { x: 0n, y: 0n, shift: 0, columns, rows };
  const raster = { ...blocks, left, top, size, ratio, width: side, height: side };
  surface.image({ shades, columns, rows }, classPalette(colours), raster);
  paintGaps({ surface, raster, colours }, colours.canvas);
  const boxes = outlines.map(([x, y, width, height]) => {
    const [across, down] = [width * size, height * size];
    return `M${left + x * size + ratio / 2} ${top + y * size + ratio / 2}h${across}v${down}h${-across}z`;
  });
  surface.path(boxes.join(''), colours.accent, ratio);
}

/** A grid under its name and size. */
export function sized(cells: Cells, name: Message): Miniature {
  const values = { name, size: `${cells.width}×${cells.height}` };
  const isCut = Math.max(cells.width, cells.height) > LONGEST_SIDE;
  return { cells, caption: message(isCut ? 'diagram.corner' : 'diagram.sized', values) };
}

/** The seed after none, one and two steps, with an outline around each copy of it. */
export async function twoSteps(
  ask: Call,
  { cells: seed, rule }: Omit<Generation, 'k'>,
): Promise<Miniature[]> {
  const side = (cells: number) => Math.min(cells + 4, LONGEST_SIDE);
  const window = { x: -2n, y: -2n, width: side(seed.width), height: side(seed.height) };
  const longest = Math.max(seed.width, seed.height);
  const isCut = longest + 4 > LONGEST_SIDE;
  const captions = [
    longest > 1 ? message(isCut ? 'diagram.seedCorner' : 'diagram.seed') : message('diagram.cell'),
    message('diagram.oneStep'),
    message('diagram.twoSteps'),
  ];
  const taps = longest > 1 && !isCut ? tapsOf(rule) : [];
  const miniatures = [];
  for (const [k, caption] of captions.entries()) {
    const { cells } = await ask('window', { pattern: seed, rule, k: BigInt(k), window });
    // Reading the cell to the right makes a copy to the left.
    const place = (tap: number) => 2 - k * (Math.floor(tap) - 1);
    const outlines = taps.flatMap((reads, tap) =>
      reads ? [[place(tap % 3), place(tap / 3), seed.width, seed.height] as const] : [],
    );
    miniatures.push({ cells, caption, outlines });
  }
  return miniatures;
}

const CLASS_NAMES = [
  'diagram.evenEven',
  'diagram.oddEven',
  'diagram.evenOdd',
  'diagram.oddOdd',
] as const;

/** One bit of the walk down K, which is above 0. */
export function splitOf(k: bigint, { stepped, classes }: Halving) {
  const odd = k % 2n === 1n;
  const pieces = classes.map(({ cells, count }, tint) => ({
    cells,
    count,
    tint,
    caption: message(CLASS_NAMES[tint]!),
  }));
  const whole = sized(stepped, message(odd ? 'diagram.stepped' : 'diagram.inClasses'));
  return {
    story: message(odd ? 'diagram.odd' : 'diagram.even', { k: brief(k), half: brief(k / 2n) }),
    whole: { ...whole, tint: 'each' } satisfies Miniature,
    pieces,
    total: pieces.reduce((sum, { count }) => sum + count, 0n),
    /** Where the walk goes unless the reader chooses. */
    largest: pieces.reduce((best, each) => (each.count > best.count ? each : best)),
  };
}

/** K in binary, near the bit in hand: those to come, that bit, and those that are spent. */
export function bitsAround(k: bigint, depth: number, most: number): [string, string, string] {
  const bits = k ? k.toString(2) : '';
  const at = bits.length - 1 - depth;
  const [start, end] = [Math.max(0, at - most), at + 1 + most];
  return [
    (start ? '…' : '') + bits.slice(start, Math.max(0, at)),
    bits[at] ?? '',
    bits.slice(at + 1, end) + (end < bits.length ? '…' : '') || (k ? '' : '0'),
  ];
}
