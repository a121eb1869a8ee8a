import type { Raster, Spot } from '../../../figures/camera.ts';
import { css, type Colours, type Palette, type Rgb } from '../../../figures/palette.ts';
import {
  BASELINE,
  type Blocks,
  type Lettering,
  type Picture,
  type Placing,
  type Sprite,
  type Surface,
} from '../../../figures/surface.ts';
import { h } from '../ui/dom.ts';

/** Each shade as the four bytes of a pixel. */
function pixelsOf(palette: Palette): Uint32Array {
  const bytes = new Uint8Array(256 * 4);
  for (let at = 4; at < 4 * palette.length; at++) bytes[at] = palette[at >> 2]![at & 3] ?? 255;
  return new Uint32Array(bytes.buffer);
}

/** An off-screen picture with one pixel per block. It is filled again only for other blocks. */
class Bitmap {
  readonly #canvas = h('canvas');
  #image: ImageData | undefined;
  #blocks: Blocks | undefined;
  #palette: Palette | undefined;

  of(blocks: Blocks, palette: Palette): HTMLCanvasElement {
    if (blocks === this.#blocks && palette === this.#palette) return this.#canvas;
    [this.#blocks, this.#palette] = [blocks, palette];
    const { shades, columns: width, rows: height } = blocks;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      Object.assign(this.#canvas, { width, height });
    }
    const packed = pixelsOf(palette);
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] = packed[shades[index]!]!;
    this.#canvas.getContext('2d')!.putImageData(this.#image, 0, 0);
    return this.#canvas;
  }
}

/** Draws on a canvas, and keeps its bitmaps and sprites from one frame to the next. */
export class CanvasSurface implements Surface {
  readonly context: CanvasRenderingContext2D;
  /** One for each call of `image` in a frame. */
  readonly #bitmaps: Bitmap[] = [];
  #bitmapsUsed = 0;
  font = '';
  readonly #sprites = new WeakMap<Sprite, HTMLCanvasElement>();

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  beginFrame(font: string): this {
    this.font = font;
    this.#bitmapsUsed = 0;
    return this;
  }

  rect(left: number, top: number, width: number, height: number, colour: Rgb): void {
    this.context.fillStyle = css(colour);
    this.context.fillRect(left, top, width, height);
  }

  discs(centres: Spot[], radius: number, colour: Rgb): void {
    const context = this.context;
    context.beginPath();
    for (const [x, y] of centres) {
      context.moveTo(x, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = css(colour);
    context.fill();
  }

  ring([x, y]: Spot, radius: number, colour: Rgb, width: number): void {
    const context = this.context;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.strokeStyle = css(colour);
    context.lineWidth = width;
    context.stroke();
  }

  image(blocks: Blocks, palette: Palette, { left, top, size }: Placing): void {
    const bitmap = (this.#bitmaps[this.#bitmapsUsed++] ??= new Bitmap()).of(blocks, palette);
    this.context.imageSmoothingEnabled = size < 2 && size !== 1;
    this.context.drawImage(bitmap, left, top, blocks.columns * size, blocks.rows * size);
  }

  text(text: string, [x, y]: Spot, colour: Rgb, { size, bold, anchor }: Lettering): void {
    const context = this.context;
    context.font = `${bold ? 700 : 400} ${size}px ${this.font}`;
    context.textAlign = anchor ?? 'center';
    context.fillStyle = css(colour);
    context.fillText(text, x, y + BASELINE * size);
  }

  path(data: string, colour: Rgb, width?: number): void {
    const context = this.context;
    context.fillStyle = context.strokeStyle = css(colour);
    if (!width) return context.fill(new Path2D(data), 'evenodd');
    context.lineWidth = width;
    context.lineCap = context.lineJoin = 'round';
    context.stroke(new Path2D(data));
  }

  sprite(sprite: Sprite, { left, top, size }: Placing): void {
    const side = Math.ceil(size);
    if (this.#sprites.get(sprite)?.width !== side) {
      this.#sprites.set(sprite, this.#bitmapOf(sprite, side));
    }
    this.context.imageSmoothingEnabled = true;
    this.context.drawImage(this.#sprites.get(sprite)!, left, top, size, size);
  }

  #bitmapOf(sprite: Sprite, side: number): HTMLCanvasElement {
    const bitmap = h('canvas', { width: side, height: side });
    const context = bitmap.getContext('2d')!;
    const inner = side - sprite.gap;
    const middle = (sprite.gap >> 1) + inner / 2;
    context.setTransform(inner / 100, 0, 0, inner / 100, middle, middle);
    sprite.paint(new CanvasSurface(context).beginFrame(this.font));
    return bitmap;
  }
}

const surfaces = new WeakMap<CanvasRenderingContext2D, CanvasSurface>();

/** Call it once for each frame that is painted on `context`. */
export function pictureOn(
  context: CanvasRenderingContext2D,
  raster: Raster,
  colours: Colours,
): Picture {
  if (!surfaces.has(context)) surfaces.set(context, new CanvasSurface(context));
  return { surface: surfaces.get(context)!.beginFrame(colours.font), raster, colours };
}
