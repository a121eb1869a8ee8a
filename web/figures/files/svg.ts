import { checksum } from '../../links/envelope.ts';
import type { Spot } from '../camera.ts';
import type { Figure } from '../figure.ts';
import type { Palette, Rgb } from '../palette.ts';
import {
  BASELINE,
  type Blocks,
  type Lettering,
  type Placing,
  type Sprite,
  type Surface,
} from '../surface.ts';
import { blankImage, encodePng } from './png-format.ts';

/** Blocks of more colours than this are shaded, and pack far better as an image. */
const MOST_VECTOR_COLOURS = 10;
/** A run of cells takes about seven bytes, so this keeps the usual size within 300 kB. */
const PIXELS_PER_RUN = 11;

/**
 * Also disarms what Markdown and template languages would act on, since an SVG may be pasted into
 * them, and replaces what XML can't hold at all.
 */
const escaped = (text: string) =>
  text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"`{}|*\\\t\r\n]/g, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
const ENTITIES: Partial<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const hex = (colour: Rgb) =>
  `#${colour.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
const short = (value: number, places = 2) => Number(value.toFixed(places));

type Attributes = Record<string, string | number | undefined>;

/** No attribute holds a user's text. */
function tag(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? short(value) : value}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const placed = ({ left, top, size }: Placing) =>
  `translate(${short(left)} ${short(top)}) scale(${short(size, 6)})`;

/** For each shade, a line one block thick through each of its runs; nothing past `most` runs. */
function runsOf({ shades, columns, rows }: Blocks, most: number) {
  const paths = new Map<number, { data: string; x: number; y: number }>();
  let count = 0;
  for (let y = 0; y < rows; y++) {
    for (let x = 0, end = 0; x < columns; x = end) {
      const shade = shades[y * columns + x]!;
      while (end < columns && shades[y * columns + end] === shade) end++;
      if (!shade) continue;
      const path = paths.get(shade) ?? { data: '', x, y: -1 };
      path.data += `${path.y === y ? `m${x - path.x} 0` : `M${x} ${y}.5`}h${end - x}`;
      paths.set(shade, Object.assign(path, { x: end, y }));
      if (++count > most || paths.size > MOST_VECTOR_COLOURS) return undefined;
    }
  }
  return { paths, count };
}

/** librsvg smooths an image that it enlarges, whatever it is told, so this one comes enlarged. */
async function imageOf({ shades, columns, rows }: Blocks, palette: Palette, size: number) {
  const scale = Math.max(1, Math.floor(size));
  const image = blankImage(columns * scale, rows * scale, palette);
  for (let y = 0, at = 1; y < image.height; y++, at++) {
    const row = Math.floor(y / scale) * columns;
    for (let x = 0; x < image.width; x++) image.rows[at++] = shades[row + Math.floor(x / scale)]!;
  }
  const png = await encodePng(image, { clearFirst: true });
  const data = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  const href = `data:image/png;base64,${data}`;
  const look = { width: columns, height: rows, 'image-rendering': 'pixelated' };
  return tag('image', { ...look, 'xlink:href': href });
}

/** Uses attributes alone, so a page that forbids inline styles can hold it. */
class SvgSurface implements Surface {
  readonly #elements: (string | Promise<string>)[] = [];
  readonly #spriteIds = new Map<Sprite, { size: number; id: string }>();
  /** Sprites by id. An id comes from the drawing, so SVGs that share a page never mistake one. */
  readonly definitions = new Map<string, string>();
  /** Rectangles of one colour in a row make one path. */
  #rects: { fill: string; d: string } | undefined;
  #runsLeft: number;

  constructor(runs: number) {
    this.#runsLeft = runs;
  }

  /** What was drawn, in order. Only an image has to be waited for. */
  finish(): (string | Promise<string>)[] {
    this.#add();
    return this.#elements;
  }

  #add(...elements: (string | Promise<string>)[]): void {
    if (this.#rects) this.#elements.push(tag('path', { ...this.#rects, ...CRISP }));
    this.#rects = undefined;
    this.#elements.push(...elements);
  }

  rect(left: number, top: number, width: number, height: number, colour: Rgb): void {
    const fill = hex(colour);
    if (this.#rects?.fill !== fill) this.#add();
    const [x, y, across, down] = [left, top, width, height].map((value) => short(value));
    (this.#rects ??= { fill, d: '' }).d += `M${x} ${y}h${across}v${down}h-${across}z`;
  }

  discs(centres: Spot[], radius: number, colour: Rgb): void {
    const dots = centres.map(([x, y]) => `M${short(x, 1)} ${short(y, 1)}h.01`);
    this.path(dots.join(''), colour, 2 * radius);
  }

  ring([cx, cy]: Spot, r: number, colour: Rgb, width: number): void {
    this.#add(
      tag('circle', { cx, cy, r, fill: 'none', stroke: hex(colour), 'stroke-width': width }),
    );
  }

  image(blocks: Blocks, palette: Palette, at: Placing): void {
    const group = (content: string) => tag('g', { transform: placed(at), ...CRISP }, content);
    const runs = runsOf(blocks, this.#runsLeft);
    if (!runs) return this.#add(imageOf(blocks, palette, at.size).then(group));
    this.#runsLeft -= runs.count;
    const paths = [...runs.paths].map(([shade, { data }]) =>
      tag('path', { stroke: hex(palette[shade]!), fill: 'none', d: data }),
    );
    this.#add(group(paths.join('')));
  }

  text(text: string, [x, y]: Spot, colour: Rgb, { size, bold, anchor }: Lettering): void {
    const font = { 'font-size': size, 'font-weight': bold ? 700 : undefined };
    const place = { x, y: y + BASELINE * size, 'text-anchor': anchor ?? 'middle' };
    this.#add(tag('text', { ...place, ...font, fill: hex(colour) }, escaped(text)));
  }

  path(d: string, colour: Rgb, width?: number): void {
    if (!d) return;
    const look = width
      ? { fill: 'none', stroke: hex(colour), 'stroke-width': width, ...ROUND }
      : { fill: hex(colour), 'fill-rule': 'evenodd' };
    this.#add(tag('path', { ...look, d }));
  }

  sprite(sprite: Sprite, { left, top, size }: Placing): void {
    if (this.#spriteIds.get(sprite)?.size !== size) {
      this.#spriteIds.set(sprite, { size, id: this.#define(sprite, size) });
    }
    const href = `#${this.#spriteIds.get(sprite)!.id}`;
    this.#add(tag('use', { 'xlink:href': href, x: short(left, 1), y: short(top, 1) }));
  }

  #define(sprite: Sprite, size: number): string {
    const surface = new SvgSurface(0);
    sprite.paint(surface);
    const drawing = (surface.finish() as string[]).join('');
    const transform = placed({ left: size / 2, top: size / 2, size: (size - sprite.gap) / 100 });
    const id = `o${checksum(new TextEncoder().encode(transform + drawing)).toString(36)}`;
    this.definitions.set(id, tag('g', { id, transform }, drawing));
    return id;
  }
}

/** Inkscape before 1.3 follows a link only in XLink's namespace, which every program reads. */
const NAMESPACES = {
  xmlns: 'http://www.w3.org/2000/svg',
  'xmlns:xlink': 'http://www.w3.org/1999/xlink',
};
const CRISP = { 'shape-rendering': 'crispEdges' };
const ROUND = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };

/**
 * One line of SVG that needs no script, style sheet or font file. Cells are vectors, up to `runs`
 * runs of them; the rest, and shaded blocks, are images.
 */
export async function svgOf(figure: Figure, runs?: number): Promise<string> {
  const { width, height, title, description, colours, language } = figure;
  const surface = new SvgSurface(runs ?? Math.max(width, height) ** 2 / PIXELS_PER_RUN);
  figure.paint(surface);
  const elements = await Promise.all(surface.finish().map((element) => Promise.resolve(element)));
  const definitions = [...surface.definitions.values()].join('');
  const content = [
    tag('title', {}, escaped(title)),
    tag('desc', {}, escaped(description)),
    definitions && tag('defs', {}, definitions),
    ...elements,
  ];
  const frame = { width, height, viewBox: `0 0 ${width} ${height}` };
  const root = { ...NAMESPACES, ...frame, role: 'img', 'xml:lang': language };
  return tag('svg', { ...root, 'font-family': colours.font }, content.join(''));
}
