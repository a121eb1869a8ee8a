import { spotOfPlace } from '../../figures/grid.ts';
import { css } from '../../figures/palette.ts';
import type { Picture as AnyPicture } from '../../figures/surface.ts';
import type { Place } from '../../model/cells.ts';

// Marks that only the screen has. The map itself is painted in web/figures.

export type Picture = AnyPicture & { context: CanvasRenderingContext2D };

/** A dashed ring around a cell. */
export function paintRing({ context, raster, colours }: Picture, place: Place): void {
  const { ratio, size } = raster;
  const [left, top] = spotOfPlace(raster, place);
  context.save();
  context.strokeStyle = css(colours.accent);
  context.lineWidth = 3 * ratio;
  context.setLineDash([6 * ratio, 4 * ratio]);
  context.beginPath();
  context.arc(left + size / 2, top + size / 2, 0.75 * size, 0, 2 * Math.PI);
  context.stroke();
  context.restore();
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
