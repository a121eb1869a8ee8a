import { OddgridError } from '../engine/error.ts';
import { learn, message } from '../messages/index.ts';
import { FIGURES, STILLS } from '../messages/languages.ts';
import { paragraph } from '../messages/paragraph.ts';
import { isTask } from '../model/puzzles.ts';
import type { Puzzle, PuzzleState } from '../model/state.ts';
import {
  refuse,
  SIZES,
  type Drawing,
  type Figure,
  type FigureOptions,
  type PuzzleFigures,
  type Settings,
} from './figure.ts';
import { pngOf } from './files/png.ts';
import { svgOf } from './files/svg.ts';
import { minesFigures } from './mines/figures.ts';
import { DARK, LIGHT } from './themes.ts';
import { xorLifeFigures } from './xorlife/figures.ts';

learn(FIGURES);
learn(STILLS);

export * from './figure.ts';
export { pngOf, svgOf };

export const PUZZLE_FIGURES: Record<Puzzle, PuzzleFigures> = {
  xorlife: xorLifeFigures,
  mines: minesFigures,
};

/** An SVG of the usual size stays under this many bytes, and a larger one in proportion. */
const SVG_BYTES = 300_000;

export function checkSize(size: number): void {
  const limits = { least: String(SIZES.least), most: String(SIZES.most) };
  if (size > SIZES.most) throw new OddgridError('limit', message('figure.tooLarge', limits));
  if (!Number.isInteger(size) || size < SIZES.least) refuse(message('figure.badSize', limits));
}

/** A size as a person typed it. */
export function sizeIn(text: string): number {
  const digits = text.normalize('NFKC').trim();
  const size = /^\d+$/.test(digits) ? Number(digits) : NaN;
  checkSize(size);
  return size;
}

function drawingOf(state: PuzzleState, settings: Settings): Drawing | Promise<Drawing> {
  const { diagram, lastK } = settings;
  const figures = PUZZLE_FIGURES[state.puzzle];
  if ((diagram || lastK !== undefined) && isTask(state)) refuse(message('figure.spoiler'));
  if (diagram && !figures.diagrams.includes(diagram)) {
    refuse(message('figure.otherDiagram', { diagram }));
  }
  return figures.draw(state, settings);
}

/** The picture of a state. It never shows the answer to a puzzle, nor the reader's work on one. */
export async function figureOf(state: PuzzleState, options: FigureOptions): Promise<Figure> {
  const { size = SIZES.usual, theme } = options;
  checkSize(size);
  const colours = theme === 'dark' ? DARK : LIGHT;
  const drawing = await drawingOf(state, { ...options, size, colours });
  const description = paragraph(drawing.description, state.note.trim());
  const title = state.title || drawing.title;
  return { ...drawing, title, description, colours, language: options.t.language };
}

/** The figure as SVG. One that is too noisy to pack within its bytes gets coarser blocks. */
export async function svgFile(state: PuzzleState, options: FigureOptions): Promise<string> {
  const svg = await svgOf(await figureOf(state, options));
  const scale = Math.max(1, (options.size ?? SIZES.usual) / SIZES.usual);
  if (svg.length < SVG_BYTES * scale ** 2) return svg;
  return svgOf(await figureOf(state, { ...options, grain: 2 }), 0);
}

export async function pngFile(state: PuzzleState, options: FigureOptions) {
  if (!PUZZLE_FIGURES[state.puzzle].hasPng || options.diagram) refuse(message('figure.onlySvg'));
  return pngOf(await figureOf(state, options));
}
