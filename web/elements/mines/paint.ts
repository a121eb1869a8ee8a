import { cellAt, contains, type Cells } from '../../engine/cells.ts';
import { paintCells, paintGround, paletteOf, visiblePart } from '../kit/bitmap.ts';
import { spotOfPlace, type Place } from '../kit/board.ts';
import type { Raster } from '../kit/camera.ts';
import { css, mix, type Colours } from '../kit/theme.ts';
import { FORWARD_STEPS, minesAround, placesOf } from './maps.ts';
import { FLIP_MARK, MINE, spriteSheet, tileColour } from './sprites.ts';

/** In CSS pixels. A number on a smaller cell can't be read. */
const SMALLEST_SPRITE = 9;
/** More rings than this would hide the board. */
const MOST_RINGS = 200;

export interface Picture {
  context: CanvasRenderingContext2D;
  raster: Raster;
  colours: Colours;
}

const isClose = ({ size, ratio }: Raster) => size >= SMALLEST_SPRITE * ratio;

/** Visits the cells in view, each with the spot of its top-left corner. */
function eachVisible(
  raster: Raster,
  map: Cells,
  visit: (x: number, y: number, left: number, top: number) => void,
): void {
  const { left, top, right, bottom } = visiblePart(raster, map);
  const [firstLeft, firstTop] = spotOfPlace(raster, [left, top]);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      visit(x, y, firstLeft + (x - left) * raster.size, firstTop + (y - top) * raster.size);
    }
  }
}

/** Too far out for a mark on each flipped cell: a few get rings, and many tint the map. */
function paintFarFlips({ context, raster, colours }: Picture, flips: Cells): void {
  const { accent, surface } = colours;
  paintCells(context, raster, flips, paletteOf(mix(surface, accent, 0.25), accent));
  const rings = new Path2D();
  const radius = raster.size + 4 * raster.ratio;
  let count = 0;
  for (const place of placesOf(flips)) {
    if (++count > MOST_RINGS) return;
    const [left, top] = spotOfPlace(raster, place);
    rings.roundRect(
      left + raster.size / 2 - radius,
      top + raster.size / 2 - radius,
      2 * radius,
      2 * radius,
      radius,
    );
  }
  for (const colour of [surface, accent]) {
    context.strokeStyle = css(colour);
    context.lineWidth = (colour === accent ? 2 : 4) * raster.ratio;
    context.stroke(rings);
  }
}

/** Paints a map with its flipped cells. Each board has its own painter, which keeps its sprites. */
export function mapPainter() {
  let kept: { sheet: HTMLCanvasElement; colours: Colours } | undefined;
  return (picture: Picture, map: Cells, flips: Cells | undefined): void => {
    const { context, raster, colours } = picture;
    if (!isClose(raster)) {
      const tile = tileColour(colours);
      paintGround(context, raster, map, tile);
      paintCells(context, raster, map, paletteOf(mix(tile, colours.text, 0.1), colours.muted));
      if (flips) paintFarFlips(picture, flips);
      return;
    }
    const { size } = raster;
    const side = Math.ceil(size);
    if (kept?.sheet.height !== side || kept.colours !== colours) {
      kept = { sheet: spriteSheet(side, raster.ratio, colours), colours };
    }
    const { sheet } = kept;
    eachVisible(raster, map, (x, y, left, top) => {
      const draw = (sprite: number) =>
        context.drawImage(sheet, sprite * side, 0, side, side, left, top, size, size);
      draw(cellAt(map, x, y) ? MINE : minesAround(map, x, y));
      if (flips && cellAt(flips, x, y)) draw(FLIP_MARK);
    });
  };
}

/** A stroke between each mine and each safe neighbour. It has no direction, so inverting keeps it. */
export function paintLinks({ context, raster, colours }: Picture, map: Cells): void {
  if (!isClose(raster)) return;
  const { size } = raster;
  context.beginPath();
  eachVisible(raster, map, (x, y, left, top) => {
    for (const [right, down] of FORWARD_STEPS) {
      if (!contains(map, x + right, y + down)) continue;
      if (cellAt(map, x, y) === cellAt(map, x + right, y + down)) continue;
      const along = (part: number) =>
        [left + size * (0.5 + right * part), top + size * (0.5 + down * part)] as const;
      context.moveTo(...along(0.34));
      context.lineTo(...along(0.66));
    }
  });
  context.strokeStyle = css(colours.accent);
  context.lineCap = 'round';
  context.lineWidth = Math.max(raster.ratio, size / 14);
  context.stroke();
}

/** A tag above a cell, where a finger does not hide it; below, when there is no room. */
export function paintTag({ context, raster, colours }: Picture, place: Place, text: string): void {
  const { ratio, size } = raster;
  const [width, height] = [32 * ratio, 20 * ratio];
  const [cellLeft, cellTop] = spotOfPlace(raster, place);
  const left = Math.max(0, Math.min(cellLeft + (size - width) / 2, raster.width - width));
  const top = cellTop < height ? cellTop + size - ratio : cellTop - height + ratio;
  context.fillStyle = css(colours.accent);
  context.beginPath();
  context.roundRect(left, top, width, height, 6 * ratio);
  context.fill();
  context.fillStyle = css(colours.surface);
  context.font = `700 ${13 * ratio}px ${colours.font}`;
  context.textAlign = 'center';
  context.fillText(text, left + width / 2, top + 14.5 * ratio);
}
