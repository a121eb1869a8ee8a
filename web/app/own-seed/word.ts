import { h } from '../../elements/kit/ui/dom.ts';
import { cellsFrom, type Cells, type Size } from '../../model/cells.ts';
import { cropped } from './crop.ts';
import { isBesideClear, isClear, lightness } from './pixels.ts';
import { charactersOf, wordsOf, wrap } from './wrap.ts';

interface Frame extends Size {
  breaksWords?: boolean;
}

/**
 * Text fills the first of these that it can be read in. Each is a little under a power of two, so
 * that the copies stand close and show large. The last keeps a link under 2,000 characters.
 */
const FRAMES: Frame[] = [
  { width: 26, height: 26 },
  { width: 56, height: 56 },
  { width: 120, height: 80 },
  { width: 120, height: 80, breaksWords: true },
];

/** The most that the Share dialog takes as a title. */
const LONGEST_TEXT = 120;
const LINE_HEIGHT = 1.1;
/** For strokes that reach past a letter's width. */
const MARGIN = 2;

/** Letters of scripts such as Chinese, whose strokes would run together in bold. */
const DENSE = /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{L}/u;
const EMOJI = /[\p{ExtPict}\p{RI}]/u;

/** The smallest font, in cells. Dense letters give up some detail only if the text is long. */
function leastSize(text: string, { breaksWords }: Frame): number {
  if (!DENSE.test(text) && !EMOJI.test(text)) return 14;
  return breaksWords ? 18 : 22;
}

/** The lines at the context's font, if they fit the frame's width. */
function linesOf(context: CanvasRenderingContext2D, text: string, frame: Frame) {
  const fits = (line: string) => context.measureText(line.trim()).width <= frame.width;
  const pieces = wordsOf(text).flatMap((word) =>
    frame.breaksWords && !fits(word) ? charactersOf(word) : word,
  );
  const lines = wrap(pieces, fits);
  return lines.every(fits) ? lines : undefined;
}

function draw(context: CanvasRenderingContext2D, lines: string[], size: number): Cells {
  const { width, height } = context.canvas;
  lines.forEach((line, index) => {
    // Letters are sharpest when they start on a whole pixel.
    const left = Math.round((width - context.measureText(line).width) / 2);
    context.fillText(line, left, Math.round(size * LINE_HEIGHT * (index + 1)) + MARGIN);
  });
  const pixels = context.getImageData(0, 0, width, height);
  // Letters are black. An emoji has colours of its own, and keeps its outline and its dark parts.
  const isInk = (x: number, y: number) =>
    !isClear(pixels, x, y) && (lightness(pixels, x, y) < 0.5 || isBesideClear(pixels, x, y));
  return cropped(cellsFrom(width, height, isInk));
}

/** Text as cells, in the device's own font. Undefined if it is too long to be read. */
export function wordCells(text: string): Cells | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const weight = DENSE.test(text) ? 500 : 700;
  for (const frame of FRAMES) {
    // Twice the height leaves room for what hangs below the last line.
    const canvas = h('canvas', { width: frame.width + 2 * MARGIN, height: 2 * frame.height });
    const context = canvas.getContext('2d')!;
    for (let size = frame.height; size >= leastSize(text, frame); size--) {
      context.font = `${weight} ${size}px system-ui, sans-serif`;
      const lines = linesOf(context, text, frame);
      if (lines && size * (1 + LINE_HEIGHT * (lines.length - 1)) <= frame.height) {
        return draw(context, lines, size);
      }
    }
  }
  return undefined;
}
