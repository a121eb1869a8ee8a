import type { Spot } from '../camera.ts';
import type { Figure } from '../figure.ts';
import { mix, type Palette, type Rgb } from '../palette.ts';
import type { Blocks, Lettering, Placing, Surface } from '../surface.ts';
import { blankImage, encodePng, type IndexedImage } from './png-format.ts';
import { inkOf } from './stroke-font.ts';

/** The edge of a letter has this many strengths of ink. */
const INK_STEPS = 5;

/** Half the width of a disc, this far from its centre. */
const halfChord = (radius: number, away: number) => Math.sqrt(Math.max(0, radius ** 2 - away ** 2));

/**
 * Paints into bytes, with no canvas, so a poster takes a byte for each pixel in Node and in a
 * browser alike. Edges are rounded to whole pixels: each pixel has the colour of exactly one block.
 */
class PixelSurface implements Surface {
  readonly file: IndexedImage;
  readonly #indices = new Map<string, number>();

  constructor(width: number, height: number) {
    this.file = blankImage(width, height, []);
  }

  /** Past 256 colours, a further shade takes the nearest that is there. */
  #indexOf(colour: Rgb): number {
    const { colours } = this.file;
    const key = colour.join();
    if (!this.#indices.has(key)) {
      const gaps = colours.map((other) =>
        Math.hypot(...other.map((part, at) => part - colour[at]!)),
      );
      const index =
        colours.length < 256 ? colours.push(colour) - 1 : gaps.indexOf(Math.min(...gaps));
      this.#indices.set(key, index);
    }
    return this.#indices.get(key)!;
  }

  /** The pixels whose middles lie between two edges, within the image. */
  #span(from: number, length: number, axis: 'width' | 'height') {
    const edge = (at: number) => Math.max(0, Math.min(this.file[axis], Math.round(at)));
    return [edge(from), edge(from + length)] as const;
  }

  #startOf(y: number): number {
    return y * (this.file.width + 1) + 1;
  }

  rect(left: number, top: number, width: number, height: number, colour: Rgb): void {
    const index = this.#indexOf(colour);
    const [from, to] = this.#span(left, width, 'width');
    const [first, last] = this.#span(top, height, 'height');
    for (let y = first; y < last; y++) {
      this.file.rows.fill(index, this.#startOf(y) + from, this.#startOf(y) + to);
    }
  }

  discs(centres: Spot[], radius: number, colour: Rgb): void {
    for (const [x, y] of centres) {
      const [first, last] = this.#span(y - radius, 2 * radius, 'height');
      for (let row = first; row < last; row++) {
        const half = halfChord(radius, row + 0.5 - y);
        this.rect(x - half, row, 2 * half, 1, colour);
      }
    }
  }

  ring([x, y]: Spot, radius: number, colour: Rgb, width: number): void {
    const outer = radius + width / 2;
    const [first, last] = this.#span(y - outer, 2 * outer, 'height');
    for (let row = first; row < last; row++) {
      const [far, near] = [
        halfChord(outer, row + 0.5 - y),
        halfChord(outer - width, row + 0.5 - y),
      ];
      this.rect(x - far, row, far - near, 1, colour);
      this.rect(x + near, row, far - near, 1, colour);
    }
  }

  image({ shades, columns, rows }: Blocks, palette: Palette, { left, top, size }: Placing): void {
    const pixels = this.file.rows;
    const columnOf = new Int32Array(this.file.width);
    for (let x = 0; x < columns; x++) columnOf.fill(x, Math.round(left + x * size));
    const [from, to] = this.#span(left, columns * size, 'width');
    const indices = new Int16Array(256).fill(-1);
    for (let row = 0; row < rows; row++) {
      const source = row * columns;
      const last = Math.min(this.file.height, Math.round(top + (row + 1) * size));
      for (let y = Math.round(top + row * size); y < last; y++) {
        const start = this.#startOf(y);
        for (let x = from; x < to; x++) {
          const shade = shades[source + columnOf[x]!]!;
          if (!shade) continue;
          if (indices[shade]! < 0) indices[shade] = this.#indexOf(palette[shade]!);
          pixels[start + x] = indices[shade]!;
        }
      }
    }
  }

  text(text: string, spot: Spot, colour: Rgb, lettering: Lettering): void {
    const { rows, colours, width, height } = this.file;
    for (const [x, y, ink] of inkOf(text, spot, lettering)) {
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const at = this.#startOf(y) + x;
      const strength = Math.round(ink * INK_STEPS) / INK_STEPS;
      rows[at] = this.#indexOf(mix(colours[rows[at]!]!, colour, strength));
    }
  }

  path(): never {
    throw new TypeError('A PNG has no paths.');
  }

  sprite(): never {
    throw new TypeError('A PNG has no sprites.');
  }
}

/** For XorLife's seeds, generations and sheets, which need neither paths nor words. */
export function pixelsOf(figure: Figure): IndexedImage {
  const surface = new PixelSurface(figure.width, figure.height);
  figure.paint(surface);
  return surface.file;
}

export function pngOf(figure: Figure): Promise<Uint8Array<ArrayBuffer>> {
  const texts = { Title: figure.title, Description: figure.description };
  return encodePng(pixelsOf(figure), { texts });
}
