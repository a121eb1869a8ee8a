import type { Cells } from '../../model/cells.ts';
import { sharesOf } from '../grid.ts';
import { gradient, mix, perColours } from '../palette.ts';
import type { Blocks, Part } from '../surface.ts';
import { tileColour } from './tiles.ts';

// Too far out for numbers, mines shade a map and flips mark it. Shade 1 is a block with no mine,
// 2 to 128 have ever more mines, and those from here on have ever more flips.
export const FIRST_FLIP_SHADE = 129;
/** Marks shrink to cover no more of the map than this. */
const MARKED_SHARE = 0.2;

export const overviewPalette = perColours((colours) => {
  const { accent, muted, text } = colours;
  const tile = tileColour(colours);
  return [
    tile,
    tile,
    ...gradient(127, mix(tile, text, 0.1), muted),
    ...gradient(127, mix(tile, accent, 0.45), accent),
  ];
});

/**
 * One flipped cell is too small to see, so it gets a mark of up to `markSide` blocks a side. Flips
 * that are too many for that are seen without.
 */
export function overviewOf(
  map: Cells,
  flips: Cells | undefined,
  part: Part,
  shift: number,
  markSide: number,
): Blocks {
  const overview = sharesOf(map, part, shift);
  const { shades, columns, rows } = overview;
  const flipped = flips && sharesOf(flips, part, shift).shades;
  let [count, fullest] = [0, 0];
  for (let at = 0; flipped && at < flipped.length; at++) {
    if (flipped[at]) count++;
    if (flipped[at]! > fullest) fullest = flipped[at]!;
  }
  // Under marks the mines fade, or a random map's grain would swallow them.
  const fade = count ? 64 : 127;
  for (let at = 0; at < shades.length; at++) {
    shades[at] = shades[at] ? 2 + ((shades[at]! * fade) >> 8) : 1;
  }
  if (!flipped || !count) return overview;
  const room = Math.floor(Math.sqrt((MARKED_SHARE * shades.length) / count));
  const side = Math.max(1, Math.min(markSide, room));
  // A mark at the edge is moved inwards, so that it stays whole.
  const start = (centre: number, length: number) =>
    Math.max(0, Math.min(centre - (side >> 1), length - side));
  for (let at = 0; at < flipped.length; at++) {
    if (!flipped[at]) continue;
    const shade = room ? 255 : FIRST_FLIP_SHADE + (126 * flipped[at]!) / fullest;
    if (side === 1) {
      shades[at] = shade;
      continue;
    }
    const [left, top] = [start(at % columns, columns), start(Math.floor(at / columns), rows)];
    for (let y = top; y < Math.min(rows, top + side); y++) {
      shades.fill(shade, y * columns + left, y * columns + Math.min(columns, left + side));
    }
  }
  return overview;
}
