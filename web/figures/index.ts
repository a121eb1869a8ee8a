import { OddgridError } from '../engine/error.ts';
import { learn, message } from '../messages/index.ts';
import { FIGURES } from '../messages/sections/figures.ts';
import { STILLS } from '../messages/sections/stills.ts';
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
import { canWrite } from './files/stroke-font.ts';
import { svgOf } from './files/svg.ts';
import { readMarks } from './marks.ts';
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

async function settingsOf(state: PuzzleState, options: FigureOptions): Promise<Settings> {
  const { ask, size = SIZES.usual, theme, diagram, lastK } = options;
  const figures = PUZZLE_FIGURES[state.puzzle];
  checkSize(size);
  if ((diagram || lastK !== undefined) && isTask(state)) refuse(message('figure.spoiler'));
  if (diagram && !figures.diagrams.includes(diagram)) {
    refuse(message('figure.otherDiagram', { diagram }));
  }
  const marks = await readMarks(ask, options.marks ?? '', figures.hasMaps);
  if (diagram && (marks.length || options.window)) refuse(message('figure.wholeDiagram'));
  return { ...options, size, marks, colours: theme === 'dark' ? DARK : LIGHT };
}

function finished(drawing: Drawing, state: PuzzleState, { t, colours, marks }: Settings): Figure {
  const marked =
    marks.length > 0 && t('marks.list', { marks: marks.map(({ text }) => text).join('; ') });
  const description = paragraph(drawing.description, marked, state.note.trim());
  const title = state.title || drawing.title;
  return { ...drawing, title, description, colours, language: t.language };
}

/** The picture of a state. It never shows the answer to a puzzle, nor the reader's work on one. */
export async function figureOf(state: PuzzleState, options: FigureOptions): Promise<Figure> {
  const settings = await settingsOf(state, options);
  return finished(await PUZZLE_FIGURES[state.puzzle].draw(state, settings), state, settings);
}

/** The figure as SVG. One that is too noisy to pack within its bytes gets coarser blocks. */
export async function svgFile(state: PuzzleState, options: FigureOptions): Promise<string> {
  const svg = await svgOf(await figureOf(state, options));
  const scale = Math.max(1, (options.size ?? SIZES.usual) / SIZES.usual);
  if (svg.length < SVG_BYTES * scale ** 2) return svg;
  return svgOf(await figureOf(state, { ...options, grain: 2 }), 0);
}

/** Settings for a picture that is painted with no font but that of stroke-font.ts. */
async function pixelSettingsOf(state: PuzzleState, options: FigureOptions): Promise<Settings> {
  const settings = await settingsOf(state, options);
  const unwritten = settings.marks.find(({ label }) => !canWrite(label));
  if (unwritten) refuse(message('figure.plainLabels', { label: unwritten.label }));
  return settings;
}

export async function pngFile(state: PuzzleState, options: FigureOptions) {
  const figures = PUZZLE_FIGURES[state.puzzle];
  if (!figures.hasPng || options.diagram) refuse(message('figure.onlySvg'));
  const settings = await pixelSettingsOf(state, options);
  return pngOf(finished(await figures.draw(state, settings), state, settings));
}

/** The generations from the state's K to `lastK`, in a loop. */
export async function gifFile(state: PuzzleState, options: FigureOptions) {
  const lastK = options.lastK ?? refuse(message('figure.gifNeedsRange'));
  const settings = await pixelSettingsOf(state, options);
  const frames = await PUZZLE_FIGURES[state.puzzle].animate(state, lastK, settings);
  const { gifOf } = await import('./files/gif.ts');
  return gifOf(frames.map((frame) => async () => finished(await frame(), state, settings)));
}

export const FILES = { svg: svgFile, png: pngFile, gif: gifFile };
