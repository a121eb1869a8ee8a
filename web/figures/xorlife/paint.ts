import type { Cells } from '../../model/cells.ts';
import type { Spot } from '../camera.ts';
import { paintCells, paintGaps, paintGround } from '../grid.ts';
import { mix, paletteOf, perColours, type Colours } from '../palette.ts';
import type { Picture, Placing } from '../surface.ts';
import type { Frame } from './frame.ts';

/** In CSS pixels. */
const HALO_RADIUS = 4;
const LARGEST_SPECK = 2.5;

export const deadColour = ({ canvas, text, forced }: Colours) =>
  mix(canvas, text, forced ? 0.25 : 0.1);

const seedPalette = perColours(({ faint, accent, live }) => paletteOf(faint, accent, live));

// Most blocks are nearly as full as the fullest, so most of the colour goes to the top shades.
export const framePalette = perColours(({ faint, accent, live }) =>
  paletteOf(...[0, 0.1, 0.25, 0.45, 0.7, 1].map((amount) => mix(faint, accent, amount)), live),
);

/** A finite grid of live and dead cells. */
export function paintSeed(picture: Picture, cells: Cells): void {
  const { colours } = picture;
  paintGround(picture, cells, deadColour(colours));
  paintCells(picture, cells, seedPalette(colours));
  paintGaps(picture, colours.canvas);
}

/** The lines between a generation's cells. */
export function paintCellGaps(picture: Picture): void {
  const { canvas, text, forced } = picture.colours;
  paintGaps(picture, mix(canvas, text, forced ? 0.3 : 0.07));
}

/** A generation's blocks. `view` differs from the picture's raster while an older frame stands in. */
export function paintFrame(picture: Picture, frame: Frame, view: Placing = picture.raster): void {
  const { surface, raster, colours } = picture;
  const { specks, columns, margin } = frame;
  const { size } = view;
  const at = { left: view.left + margin[0] * size, top: view.top + margin[1] * size, size };
  if (specks && at.size < LARGEST_SPECK * raster.ratio) {
    // A lone pixel is too small to notice, so it gets a halo.
    const centres = specks.map((index): Spot => [
      at.left + ((index % columns) + 0.5) * at.size,
      at.top + (Math.floor(index / columns) + 0.5) * at.size,
    ]);
    surface.discs(centres, HALO_RADIUS * raster.ratio, mix(colours.canvas, colours.accent, 0.22));
  }
  surface.image(frame, framePalette(colours), at);
}
