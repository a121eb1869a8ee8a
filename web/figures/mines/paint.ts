import { areaOf, cellAt, contains, placesOf, type Cells } from '../../model/cells.ts';
import { FORWARD_STEPS, minesAround } from '../../model/mines.ts';
import type { Raster, Spot } from '../camera.ts';
import { isEmpty, paintTiles, placingOf, spotOfPlace, visiblePart } from '../grid.ts';
import type { Blocks, Picture } from '../surface.ts';
import { overviewOf, overviewPalette } from './overview.ts';
import { FLIPPED, MINE, tileSet } from './tiles.ts';

/** In CSS pixels. A number on a smaller cell can't be read. */
export const SMALLEST_TILE = 9;
/** On a map with a longer side the links are too small, so its diagram shows a corner. */
export const LONGEST_LINKED_SIDE = 20;
/** More rings than this, or than cover this share of it, would hide the board. */
const MOST_RINGS = 200;
const RINGED_SHARE = 0.25;
/** In CSS pixels. */
const MARK_SIDE = 4;
/** In blocks. */
const LARGEST_KEPT_OVERVIEW = 2 ** 22;

const isClose = ({ size, ratio }: Raster) => size >= SMALLEST_TILE * ratio;

/** Path data stays short when its numbers do. */
const written = (spot: Spot) => spot.map((at) => Math.round(at * 10) / 10).join(' ');

/** Far out, a few flips among a million cells are found by their rings. */
function paintFlipRings({ surface, raster, colours }: Picture, flips: Cells): void {
  const { size, ratio } = raster;
  const radius = Math.ceil(size + 4 * ratio);
  const half = `a${radius} ${radius} 0 1 0 `;
  const part = visiblePart(raster, flips);
  const pixels = (areaOf(flips) / 4 ** raster.shift) * size ** 2;
  const most = Math.min(MOST_RINGS, (RINGED_SHARE * pixels) / (2 * radius) ** 2);
  let [rings, count] = ['', 0];
  for (const [x, y] of placesOf(flips)) {
    if (++count > most) return;
    if (x < part.left || x >= part.right || y < part.top || y >= part.bottom) continue;
    const [left, top] = spotOfPlace(raster, [x, y]);
    rings += `M${written([left + size / 2 - radius, top + size / 2])}`;
    rings += `${half}${2 * radius} 0${half}${-2 * radius} 0`;
  }
  surface.path(rings, colours.surface, 4 * ratio);
  surface.path(rings, colours.accent, 2 * ratio);
}

/**
 * Paints a map with its flipped cells. Each board has its own painter, which keeps its overview.
 * One that `pans` may paint past its raster, where the canvas ends, and may bring a quicker
 * way to paint tiles.
 */
export function mapPainter({ pans = false, tiles = paintTiles } = {}) {
  let kept: { from: unknown[]; overview: Blocks } | undefined;
  return (picture: Picture, map: Cells, flips?: Cells): void => {
    const { surface, raster, colours } = picture;
    const { size, shift, ratio } = raster;
    let part = visiblePart(raster, map);
    if (isEmpty(part)) return;
    if (isClose(raster)) {
      const set = tileSet(colours, size, ratio);
      const tileAt = (x: number, y: number) => {
        const content = cellAt(map, x, y) ? MINE : minesAround(map, x, y);
        return set[content + (flips && cellAt(flips, x, y) ? FLIPPED : 0)]!;
      };
      return tiles(surface, tileAt, part, placingOf(raster, part));
    }
    // With a block to a pixel most of the map is in view, and panning only moves its picture.
    if (pans && size < 2 && areaOf(map) / 4 ** shift <= LARGEST_KEPT_OVERVIEW) {
      part = { left: 0, top: 0, right: map.width, bottom: map.height };
    }
    const markSide = flips ? Math.round((MARK_SIDE * ratio) / size) : 0;
    const from = [map, flips, shift, markSide, ...Object.values(part)];
    if (!kept?.from.every((each, index) => each === from[index])) {
      kept = { from, overview: overviewOf(map, flips, part, shift, markSide) };
    }
    surface.image(kept.overview, overviewPalette(colours), placingOf(raster, part));
    if (flips) paintFlipRings(picture, flips);
  };
}

/** A stroke between each mine and each safe neighbour. It has no direction, so inverting keeps it. */
export function paintLinks({ surface, raster, colours }: Picture, map: Cells): void {
  if (!isClose(raster)) return;
  const part = visiblePart(raster, map);
  const { left, top, size } = placingOf(raster, part);
  let links = '';
  for (let y = part.top; y < part.bottom; y++) {
    for (let x = part.left; x < part.right; x++) {
      for (const [right, down] of FORWARD_STEPS) {
        if (!contains(map, x + right, y + down)) continue;
        if (cellAt(map, x, y) === cellAt(map, x + right, y + down)) continue;
        const along = (share: number) =>
          written([
            left + size * (x - part.left + 0.5 + right * share),
            top + size * (y - part.top + 0.5 + down * share),
          ]);
        links += `M${along(0.34)} ${along(0.66)}`;
      }
    }
  }
  surface.path(links, colours.accent, Math.max(raster.ratio, size / 14));
}
