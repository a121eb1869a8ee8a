import { message } from '../../messages/index.ts';
import { brief, elided } from '../../messages/numbers.ts';
import { paragraph } from '../../messages/paragraph.ts';
import { population } from '../../model/cells.ts';
import type { XorLifeState } from '../../model/state.ts';
import { bitLength } from '../camera.ts';
import { SIZES, type Drawing, type Settings } from '../figure.ts';
import { lengthOf } from '../text-length.ts';
import type { Rgb } from '../palette.ts';
import type { Lettering, Surface } from '../surface.ts';
import { seedValues } from './generation.ts';
import {
  bitsAround,
  paintMiniature,
  sized,
  splitOf,
  twoSteps,
  type Miniature,
} from './teaching.ts';

/** The diagrams are designed at the usual size, and scaled from it. */
const WIDTH = SIZES.usual;
const MARGIN = 20;
/** As many bits of K as keep the walk no taller than it is wide. */
const MOST_BITS = 4;
const BIT_HEIGHT = 139;

/** Draws in the design's units. */
function pen(surface: Surface, { size, colours }: Settings) {
  const unit = size / WIDTH;
  return {
    /** A line that is too long for `room` is set smaller. */
    write(text: string, x: number, y: number, room: number, colour: Rgb, lettering: Lettering) {
      const length = lengthOf(text, !!lettering.bold);
      const fitted = unit * Math.min(lettering.size, room / length);
      surface.text(text, [x * unit, y * unit], colour, { ...lettering, size: fitted });
    },
    grid: (miniature: Miniature, middle: number, top: number, side: number) =>
      paintMiniature(
        surface,
        colours,
        miniature,
        [(middle - side / 2) * unit, top * unit],
        side * unit,
      ),
    /** Strokes lines through the points, which are x and y in turn. */
    stroke(colour: Rgb, ...lines: number[][]) {
      const data = lines.map((line) => `M${line.map((at) => (at * unit).toFixed(1)).join(' ')}`);
      surface.path(data.join(''), colour, 1.5 * unit);
    },
  };
}

const arrowAt = (x: number, y: number) => [
  [x - 7, y, x + 7, y],
  [x + 2, y - 5, x + 7, y, x + 2, y + 5],
];

function drawing(
  settings: Settings,
  designHeight: number,
  words: Pick<Drawing, 'title' | 'description'>,
  draw: (tools: ReturnType<typeof pen>) => void,
): Drawing {
  const [width, height] = [settings.size, Math.ceil((designHeight * settings.size) / WIDTH)];
  return {
    ...words,
    width,
    height,
    paint(surface) {
      surface.rect(0, 0, width, height, settings.colours.canvas);
      draw(pen(surface, settings));
    },
  };
}

export async function twoStepsDrawing(state: XorLifeState, settings: Settings): Promise<Drawing> {
  const { t, ask, colours } = settings;
  const miniatures = await twoSteps(ask, state);
  const moral = t('diagram.twoStepsMoral');
  const description = paragraph(t('figure.twoSteps', seedValues(state)), moral);
  return drawing(settings, 262, { title: t('figure.twoStepsTitle'), description }, (tools) => {
    miniatures.forEach((miniature, index) => {
      const middle = 108 + 212 * index;
      tools.grid(miniature, middle, MARGIN, 176);
      tools.write(t(miniature.caption), middle, 210, 200, colours.text, { size: 14, bold: true });
      if (index) tools.stroke(colours.muted, ...arrowAt(middle - 106, 108));
    });
    tools.write(moral, WIDTH / 2, 238, WIDTH - 2 * MARGIN, colours.muted, { size: 13 });
  });
}

/** The split into four classes, and on down K's bits through the class with the largest count. */
export async function classesDrawing(state: XorLifeState, settings: Settings): Promise<Drawing> {
  const { t, ask, colours } = settings;
  const splits: ReturnType<typeof splitOf>[] = [];
  let { cells, k } = state;
  for (; k && splits.length < MOST_BITS; k >>= 1n) {
    splits.push(splitOf(k, await ask('halve', { pattern: cells, k, rule: state.rule })));
    ({ cells } = splits.at(-1)!.largest);
  }
  const ending = t(
    k
      ? message('figure.moreBits', { count: bitLength(k) })
      : message('figure.noBits', { count: population(cells) }),
  );
  const count = splits[0]?.total ?? BigInt(population(cells));
  const values = { ...seedValues(state), k: brief(state.k) };
  const total = t('figure.count', { count, cells: brief(count, 36) });
  const words = {
    title: t('figure.classesTitle'),
    description: paragraph(t('figure.classes', values), total),
  };
  const foot = 44 + Math.max(1, splits.length) * BIT_HEIGHT;
  const room = WIDTH - 2 * MARGIN;

  return drawing(settings, foot + 32, words, (tools) => {
    const bits = bitsAround(state.k, 0, 30).join('');
    const heading = t('figure.binary', { k: brief(state.k), bits });
    tools.write(heading, MARGIN, 24, room, colours.text, { size: 15, bold: true, anchor: 'start' });
    if (!splits.length) tools.grid(sized(cells, message('diagram.grid')), WIDTH / 2, 48, 128);
    splits.forEach(({ story, whole, pieces, largest, total }, depth) => {
      const top = 44 + depth * BIT_HEIGHT;
      const digits = { size: Math.min(13, 96 / lengthOf(t(elided(total)))), bold: true };
      const entry = (miniature: Miniature, middle: number, width: number, count: bigint) => {
        tools.grid(miniature, middle, top + 28, 72);
        tools.write(t(miniature.caption), middle, top + 111, width, colours.muted, { size: 11 });
        tools.write(t(elided(count)), middle, top + 126, width, colours.text, digits);
      };
      tools.stroke(colours.line, [MARGIN, top, WIDTH - MARGIN, top]);
      tools.write(t(story), MARGIN, top + 13, room, colours.text, { size: 12.5, anchor: 'start' });
      entry(whole, 84, 128, total);
      tools.stroke(colours.muted, ...arrowAt(156, top + 64));
      pieces.forEach((piece, index) => {
        const middle = 228 + 113 * index;
        entry(piece, middle, 104, piece.count);
        tools.write(index ? '+' : '=', middle - 56.5, top + 126, 20, colours.muted, { size: 13 });
        if (piece !== largest) return;
        const [left, right, high, low] = [middle - 40, middle + 40, top + 25, top + 103];
        tools.stroke(colours.text, [left, high, right, high, right, low, left, low, left, high]);
      });
    });
    tools.write(ending, MARGIN, foot + 12, room, colours.muted, { size: 12.5, anchor: 'start' });
  });
}
