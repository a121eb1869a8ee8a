import type { Raster, Spot } from './camera.ts';
import type { Colours, Palette, Rgb } from './palette.ts';

/** A byte for each block, row by row, which a palette turns into a colour. */
export interface Blocks {
  shades: Uint8Array;
  columns: number;
  rows: number;
}

/** Where a grid's corner lies, and the side of each of its squares. */
export type Placing = Pick<Raster, 'left' | 'top' | 'size'>;

/** Columns and rows of a grid; `right` and `bottom` are past it. */
export type Part = Record<'left' | 'top' | 'right' | 'bottom', number>;

export interface Lettering {
  size: number;
  bold?: boolean;
  /** Which part of the line lies at its spot. The default is its middle. */
  anchor?: 'start' | 'end';
}

/** A small square drawing that is used many times, as a mine map's tiles are. */
export interface Sprite {
  /** Pixels that it leaves free between neighbours. */
  gap: number;
  /** Draws on a square of side 100, centred on the origin. */
  paint(surface: Surface): void;
}

/**
 * The primitives that a picture is drawn with, in pixels. A canvas, an SVG file and a PNG file each implement
 * them. Colours are opaque, so a later stroke simply covers an earlier one.
 */
export interface Surface {
  rect(left: number, top: number, width: number, height: number, colour: Rgb): void;
  discs(centres: Spot[], radius: number, colour: Rgb): void;
  ring(centre: Spot, radius: number, colour: Rgb, width: number): void;
  /** A bitmap. Neither object may change afterwards: a surface keeps what it made from them. */
  image(blocks: Blocks, palette: Palette, at: Placing): void;
  /** One line, whose middle is level with `spot`. */
  text(text: string, spot: Spot, colour: Rgb, lettering: Lettering): void;
  /** SVG path data. It is filled by the even-odd rule, or stroked with a pen of `width`. */
  path(data: string, colour: Rgb, width?: number): void;
  sprite(sprite: Sprite, at: Placing): void;
}

/** A surface, the part of the plane that it shows, and the colours to show it in. */
export interface Picture {
  surface: Surface;
  raster: Raster;
  colours: Colours;
}

/** How far a line's baseline lies below its middle, in units of its size. */
export const BASELINE = 0.36;
