import { call } from '../../engine/client.ts';
import { fitted, rasterOf } from '../../figures/camera.ts';
import { mapPainter } from '../../figures/mines/paint.ts';
import type { Picture } from '../../figures/surface.ts';
import { LIGHT } from '../../figures/themes.ts';
import { paintSeed } from '../../figures/xorlife/paint.ts';
import type { Translator } from '../../messages/index.ts';
import { brief } from '../../messages/numbers.ts';
import { emptyCells, type Cells } from '../../model/cells.ts';
import { extentOf } from '../../model/plane.ts';
import type { PuzzleSet } from '../../model/set.ts';
import type { MinesState, PuzzleState, XorLifeState } from '../../model/state.ts';
import { reachOf } from '../../model/xorlife.ts';
import { pictureOn } from '../kit/canvas/canvas-surface.ts';
import { box, h, type Child } from '../kit/ui/dom.ts';
import { ruleInWords } from '../xorlife/rules.ts';
import { nameOf } from './result.ts';

/** In a canvas's pixels, two of which make a CSS pixel. Two of the largest grids fill a line. */
const LARGEST_CELL = 52;
const LARGEST_GRID = 600;

/** A grid under its label, in the colours of paper. */
export function gridFigure(
  label: string,
  cells: Cells,
  paint: (picture: Picture, cells: Cells) => void = paintSeed,
) {
  const cell = Math.min(LARGEST_CELL, LARGEST_GRID / Math.max(cells.width, cells.height));
  const size = { width: Math.ceil(cells.width * cell), height: Math.ceil(cells.height * cell) };
  const canvas = h('canvas', size);
  const screen = { ...size, ratio: 2 };
  const raster = rasterOf(fitted(extentOf(cells), screen, -Infinity, 0), screen);
  paint(pictureOn(canvas.getContext('2d')!, raster, LIGHT), cells);
  canvas.style.width = `${size.width / 2}px`;
  return box('', box('label', label), canvas);
}

const sums = new WeakMap<Cells, number>();

/** Printing waits for nothing, so the maps are added up beforehand. */
export async function prepareWorksheet({ puzzles }: PuzzleSet): Promise<void> {
  const maps = puzzles.flatMap((state) =>
    state.puzzle === 'mines' && !sums.has(state.b) ? [state.a, state.b] : [],
  );
  // A puzzle reports a failed engine by itself, and a worksheet can do without its sums.
  const found = maps.length ? await call('mineSums', { maps }).catch(() => []) : [];
  found.forEach((sum, index) => sums.set(maps[index]!, sum));
}

function minesTask(t: Translator, { a, b }: MinesState): Child[] {
  const figure = (name: string, map: Cells) =>
    gridFigure(sums.has(map) ? `${name} = ${t.number(sums.get(map)!)}` : name, map, mapPainter());
  return [
    h('p', {}, t('mines.task')),
    box('row', figure(t('mines.sumA'), a), figure(t('mines.sumB'), b)),
    h('p', { class: 'small muted' }, t('mines.tip')),
  ];
}

function xorLifeTask(t: Translator, state: XorLifeState): Child[] {
  const { cells, k, rule } = state;
  const predicts = state.mode === 'predict';
  // A seed is smaller than its target by as much as K steps spread.
  const reach = reachOf(state);
  const side = (name: 'width' | 'height') => Math.max(1, 2 * cells[name] - Number(reach[name]));
  const answer = predicts
    ? box('label blank', t('predict.answer'))
    : gridFigure(t('findSeed.yours'), emptyCells(side('width'), side('height')));
  return [
    h('p', {}, t(predicts ? 'predict.task' : 'findSeed.task', { count: k, steps: brief(k) })),
    box('row', gridFigure('', cells), answer),
    h('p', { class: 'small muted' }, t(ruleInWords(rule))),
  ];
}

/** A set on paper, with `parts` under each puzzle's name. */
export const sheetOf = (
  t: Translator,
  { title, note, puzzles }: PuzzleSet,
  parts: (state: PuzzleState, index: number) => Child[],
): Child[] => [
  title && h('h2', {}, title),
  note && h('p', {}, note),
  ...puzzles.map((state, index) =>
    h('section', {}, h('h3', {}, nameOf(t, state, index)), ...parts(state, index)),
  ),
];

/** Every puzzle, untried, with room for its answer. */
export const worksheet = (t: Translator, set: PuzzleSet) =>
  sheetOf(t, set, (state) => [
    state.note && h('p', {}, state.note),
    ...(state.puzzle === 'mines' ? minesTask(t, state) : xorLifeTask(t, state)),
  ]);
