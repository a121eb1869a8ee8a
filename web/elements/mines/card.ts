import { centreOf } from '../../figures/camera.ts';
import { mapPainter } from '../../figures/mines/paint.ts';
import { cellAt, flipsBetween, type Cells, type Place } from '../../model/cells.ts';
import type { Camera } from '../../model/plane.ts';
import type { MinesState } from '../../model/state.ts';
import { Board, type BoardOptions } from '../kit/canvas/board.ts';
import { pictureOn } from '../kit/canvas/canvas-surface.ts';
import { cachedTiles } from '../kit/canvas/tile-layer.ts';
import type { Scope } from '../kit/element/scope.ts';
import { rowAndColumn } from '../kit/game/places.ts';
import { box, fill, h, type Child } from '../kit/ui/dom.ts';
import { icon } from '../kit/ui/icons.ts';
import type { Picture } from './paint.ts';
import { contentOf } from './words.ts';

export type MinesScope = Scope<MinesState>;

/** Cells of 32 CSS pixels. */
const CLOSE_ZOOM = -5;

export const closeOn = ([x, y]: Place): Camera => ({
  ...centreOf({ x: BigInt(x), y: BigInt(y) }),
  zoom: CLOSE_ZOOM,
});

export interface CardOptions extends Pick<BoardOptions, 'cells' | 'camera' | 'editor' | 'point'> {
  /** The map that flips are counted from. */
  original?(): Cells;
  /** Paints over the map. */
  overlay?(picture: Picture): void;
  /** Follows a cell's content, for screen readers. */
  remark?(place: Place): string;
}

/** A map drawn as a Minesweeper board, between a heading and a line of text. */
export function mapCard(scope: MinesScope, name: string, options: CardOptions) {
  const paintMap = mapPainter({ pans: true, tiles: cachedTiles() });
  let flips: Cells | undefined;
  const board = new Board(scope, {
    ...options,
    label: name,
    editor: scope.readonly ? undefined : options.editor,
    fittedCell: scope.page ? 88 : 44,
    paint(context, raster, colours) {
      const picture = { ...pictureOn(context, raster, colours), context };
      paintMap(picture, options.cells(), flips);
      options.overlay?.(picture);
    },
    describe(place) {
      const words = flips && cellAt(flips, ...place) ? 'mines.flippedCell' : 'mines.cell';
      const content = contentOf(options.cells(), place);
      return `${scope.t(words, { ...rowAndColumn(place), content })} ${options.remark?.(place) ?? ''}`;
    },
  });
  const head = box('row head', h('strong', {}, name));
  const foot = box('foot');
  const element = box('card', head, board.element, foot);
  return {
    board,
    head,
    element,
    /** Call it when the map, or the one that flips are counted from, has changed. */
    refresh() {
      const map = options.cells();
      const original = options.original?.() ?? map;
      flips = original === map ? undefined : flipsBetween(original, map);
      element.style.setProperty('--_columns', String(map.width));
      element.style.setProperty('--_rows', String(map.height));
      board.redraw();
    },
    /** Puts the cursor on a cell, zooming in when it is too small to read. */
    visit(place: Place) {
      const { viewport } = board;
      const { zoom } = viewport.camera;
      if (zoom > CLOSE_ZOOM + 1) viewport.moveTo(closeOn(place));
      else if (!viewport.isFitted) viewport.moveTo({ ...closeOn(place), zoom });
      board.moveCursor(place);
    },
    /** A verdict also frames the board, and gets a sign. */
    say(text: Child, verdict?: 'good' | 'bad') {
      element.dataset.verdict = verdict ?? '';
      fill(foot, verdict && icon(verdict === 'good' ? 'check' : 'close'), h('span', {}, text));
    },
  };
}
