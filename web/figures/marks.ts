import { OddgridError } from '../engine/error.ts';
import type { Call } from '../engine/operations.ts';
import { message } from '../messages/index.ts';
import type { Size } from '../model/cells.ts';
import { overlapOf, unionOf, type Extent, type Point } from '../model/plane.ts';
import { extentOfRaster, spotOf, type Spot } from './camera.ts';
import { refuse, type Mark } from './figure.ts';
import { lengthOf } from './text-length.ts';
import type { Picture } from './surface.ts';

/** A label has no comma, so a missing semicolon can't turn the next mark into one. */
const MARK = /^(?:([ab])\s*[:：]\s*)?([^\s,，]+)\s*[,，]\s*([^\s,，]+)(?:\s+([^,，]{1,8}))?$/iu;

/** In CSS pixels. */
const LEAST_RADIUS = 7;
const LABEL_SIZE = 12;

/** Reads `0,0 P; -2,1`. Where there are maps, `a:` or `b:` keeps a mark to one of them. */
export async function readMarks(ask: Call, list: string, hasMaps = false): Promise<Mark[]> {
  const marks = [];
  for (const text of list.split(/[;；\n]/).map((each) => each.trim())) {
    if (!text) continue;
    const [, map, x, y, label = ''] = MARK.exec(text) ?? [];
    const refuseMark = () => refuse(message('marks.bad', { text }));
    if (!x || !y || (map && !hasMaps)) return refuseMark();
    const coordinate = (text: string) =>
      ask('readWhole', { text, as: 'coordinate' }).catch((error: unknown) => {
        if (error instanceof OddgridError && error.code.startsWith('bad-')) refuseMark();
        throw error;
      });
    marks.push({
      x: await coordinate(x),
      y: await coordinate(y),
      label,
      map: map?.toLowerCase(),
      text,
    });
  }
  return marks;
}

/** Marks name a generation's cells as the picture does, with the pattern's position added. */
export const onPlane = (marks: Mark[], position: Point): Mark[] =>
  marks.map((mark) => ({ ...mark, x: mark.x - position.x, y: mark.y - position.y }));

/** The marks of a finite grid, which may be a mine `map`. Refuses one that misses it. */
export function onGrid(marks: Mark[], { width, height }: Size, map?: 'a' | 'b'): Mark[] {
  const stray = marks.find(({ x, y }) => x < 0 || y < 0 || x >= width || y >= height);
  if (stray) refuse(message('marks.outside', { text: stray.text, x: width - 1, y: height - 1 }));
  return marks.filter((mark) => !mark.map || mark.map === map);
}

const cellOf = ({ x, y }: Point): Extent => ({ x, y, width: 1n, height: 1n });

export const withMarks = (extent: Extent, marks: Mark[]): Extent =>
  marks.map(cellOf).reduce(unionOf, extent);

/** A ring in each cell, and its label on a tag at the ring's shoulder. */
export function paintMarks({ surface, raster, colours }: Picture, marks: Mark[]): void {
  const { size, ratio } = raster;
  const pen = Math.max(2 * ratio, size / 16);
  const radius = Math.max(LEAST_RADIUS * ratio, size / 2 - pen);
  const letters = Math.max(LABEL_SIZE * ratio, size / 4);
  const shown = marks.flatMap((mark) => {
    const [left, top] = spotOf(raster, mark);
    const centre: Spot = [left + size / 2, top + size / 2];
    return overlapOf(extentOfRaster(raster), cellOf(mark)) ? { centre, label: mark.label } : [];
  });
  for (const { centre } of shown) {
    // Two strokes, so that one stands out on any cell.
    surface.ring(centre, radius, colours.surface, 2 * pen);
    surface.ring(centre, radius, colours.accent, pen);
  }
  for (const { centre, label } of shown.filter((each) => each.label)) {
    const end = 0.72 * letters;
    const half = Math.max(0, (lengthOf(label) - 1) / 2) * letters;
    const within = (at: number, room: number, side: number) =>
      Math.max(room, Math.min(at, side - room));
    const away = 0.7 * radius + 0.6 * end;
    const x = within(centre[0] + away + half, half + end, raster.width);
    const y = within(centre[1] - away, end, raster.height);
    surface.discs(
      [
        [x - half, y],
        [x + half, y],
      ],
      end,
      colours.accent,
    );
    surface.rect(x - half, y - end, 2 * half, 2 * end, colours.accent);
    surface.text(label, [x, y], colours.surface, { size: letters, bold: true });
  }
}
