import { paintSeed } from '../../figures/xorlife/paint.ts';
import { cellAt, type Cells } from '../../model/cells.ts';
import { Board, type Editor } from '../kit/canvas/board.ts';
import { pictureOn } from '../kit/canvas/canvas-surface.ts';
import type { Surroundings } from '../kit/element/scope.ts';
import { h, iconButton } from '../kit/ui/dom.ts';

/** A grid of live and dead cells; with an editor, one to draw on. */
export function seedBoard(
  around: Surroundings,
  label: string,
  cells: () => Cells,
  editor?: Editor,
) {
  const { t } = around;
  const fit = iconButton(t('seed.fit'), 'fit', () => board.viewport.moveTo(null));
  const tools = h('div', { class: 'tools', hidden: true }, fit);
  const board: Board = new Board(around, {
    label,
    cells,
    editor,
    fittedCell: 44,
    paint(context, raster, colours) {
      paintSeed(pictureOn(context, raster, colours), cells());
      tools.hidden = board.viewport.isFitted;
    },
    describe: ([x, y]) =>
      t('viewer.cell', { x, y, content: t(cellAt(cells(), x, y) ? 'viewer.live' : 'viewer.dead') }),
  });
  board.element.classList.add('seed');
  board.element.append(tools);
  return board;
}
