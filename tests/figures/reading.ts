import { inflateSync } from 'node:zlib';

// Reads pictures back, knowing nothing of how they were laid out.

export interface Image {
  width: number;
  height: number;
  /** The pixel's place in the palette. */
  indexAt(x: number, y: number): number;
  /** As in `#261a5e`. */
  colourAt(x: number, y: number): string;
  texts: string[];
}

/** Indexed, unfiltered PNGs only. The browser tests show that a real decoder takes them too. */
export function readPng(bytes: Uint8Array): Image {
  const file = Buffer.from(bytes);
  const chunks: Record<string, Buffer[]> = {};
  for (let at = 8; at < file.length; at += file.readUInt32BE(at) + 12) {
    const data = file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
    (chunks[file.toString('latin1', at + 4, at + 8)] ??= []).push(data);
  }
  const [header, palette] = [chunks.IHDR![0]!, chunks.PLTE![0]!];
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const rows = inflateSync(Buffer.concat(chunks.IDAT!));
  const colours = palette.toString('hex').match(/.{6}/g)!;
  const indexAt = (x: number, y: number) => rows[y * (width + 1) + 1 + x]!;
  const colourAt = (x: number, y: number) => `#${colours[indexAt(x, y)]}`;
  return { width, height, indexAt, colourAt, texts: (chunks.iTXt ?? []).map(String) };
}

export const imagesIn = (svg: string): Image[] =>
  [...svg.matchAll(/base64,([^"]+)/g)].map(([, data]) => readPng(Buffer.from(data!, 'base64')));

/** The live colour of each theme. */
export const LIVE = { light: '#261a5e', dark: '#ffe3a3' };

/** Cuts the box around the pixels of a colour into cells, and looks at the middle of each. */
export function cellsIn(image: Omit<Image, 'indexAt' | 'texts'>, colour: string, like: string[]) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (image.colourAt(x, y) !== colour) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
  }
  const middle = (from: number, to: number, index: number, count: number) =>
    Math.floor(from + ((to - from) * (index + 0.5)) / count);
  const rows = like.map((row, y) =>
    [...row]
      .map((_, x) =>
        image.colourAt(middle(left, right, x, row.length), middle(top, bottom, y, like.length)),
      )
      .map((found) => (found === colour ? 'o' : '.'))
      .join(''),
  );
  return { rows, width: right - left, height: bottom - top };
}

/** The cells of each path that is stroked in a colour, as x and y in its own grid. */
export function strokedCells(svg: string, colour: string): [number, number][][] {
  return [...svg.matchAll(new RegExp(`stroke="${colour}" fill="none" d="([^"]+)`, 'g'))].map(
    ([, data]) => {
      const cells: [number, number][] = [];
      let [x, y] = [0, 0];
      for (const [, move, first, second] of data!.matchAll(/([Mmh])(\d+)(?: ([\d.]+))?/g)) {
        if (move === 'M') [x, y] = [Number(first), Number(second) - 0.5];
        else if (move === 'm') x += Number(first);
        else for (const end = x + Number(first); x < end; x++) cells.push([x, y]);
      }
      return cells;
    },
  );
}

export const textsIn = (svg: string, tag = 'text'): string[] =>
  [...svg.matchAll(new RegExp(`<${tag}\\b[^>]*>([^<]*)<`, 'g'))].map(([, text]) => text!);

/** Each board's cells: `X` for a mine or else its number, followed by `!` if it is flipped. */
export function boardsIn(svg: string, accent = '#b52a5c'): string[][] {
  const looks = new Map(
    [...svg.matchAll(/<g id="(\w+)"(.*?)<\/g>/g)].map(([, id, drawing]) => {
      const content = drawing!.includes('stroke=') ? 'X' : (textsIn(drawing!)[0] ?? '0');
      return [id, content + (drawing!.includes(accent) ? '!' : '')];
    }),
  );
  return [...svg.matchAll(/(?:<use [^>]+>)+/g)].map(([uses]) => {
    const rows = new Map<string, string>();
    const tiles = [...uses.matchAll(/href="#(\w+)" x="([\d.]+)" y="([\d.]+)"/g)];
    tiles.sort((a, b) => Number(a[3]) - Number(b[3]) || Number(a[2]) - Number(b[2]));
    for (const [, id, , y] of tiles) rows.set(y!, (rows.get(y!) ?? '') + looks.get(id)!);
    return [...rows.values()];
  });
}
