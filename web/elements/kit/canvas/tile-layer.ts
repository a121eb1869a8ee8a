import { paintTiles } from '../../../figures/grid.ts';
import type { Sprite } from '../../../figures/surface.ts';
import { h } from '../ui/dom.ts';
import { CanvasSurface } from './canvas-surface.ts';

/**
 * A `paintTiles` for one canvas. The tiles in view are kept on a layer that wraps around at its
 * edges, so a pan or an edit redraws only the cells that look different, where a large board would
 * have thousands to draw in each frame.
 */
export function cachedTiles(): typeof paintTiles {
  const canvas = h('canvas');
  const layer = new CanvasSurface(canvas.getContext('2d')!);
  let kept = { size: 0, columns: 0, rows: 0, tiles: [] as Sprite[] };

  /** Growing clears the layer, so it takes a quarter more than it needs: a pan may show more. */
  function makeRoom(across: number, down: number, size: number): void {
    if (size === kept.size && across <= kept.columns && down <= kept.rows) return;
    const [columns, rows] = [across + 1 + (across >> 2), down + 1 + (down >> 2)];
    kept = { size, columns, rows, tiles: new Array<Sprite>(columns * rows) };
    Object.assign(canvas, { width: columns * size, height: rows * size });
  }

  return (surface, tileAt, part, at) => {
    const { left, top, right, bottom } = part;
    const { size } = at;
    // While zooming, no frame has cells of the last one's size.
    if (!Number.isInteger(size)) return paintTiles(surface, tileAt, part, at);
    const { context, font } = surface as CanvasSurface;
    makeRoom(right - left, bottom - top, size);
    const { columns, rows, tiles } = kept;
    layer.beginFrame(font);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [tile, column, row] = [tileAt(x, y), x % columns, y % rows];
        if (tiles[row * columns + column] === tile) continue;
        tiles[row * columns + column] = tile;
        layer.context.clearRect(column * size, row * size, size, size);
        layer.sprite(tile, { left: column * size, top: row * size, size });
      }
    }
    context.save();
    context.translate(at.left, at.top);
    context.beginPath();
    context.rect(0, 0, (right - left) * size, (bottom - top) * size);
    context.clip();
    for (let y = top - (top % rows); y < bottom; y += rows) {
      for (let x = left - (left % columns); x < right; x += columns) {
        context.drawImage(canvas, (x - left) * size, (y - top) * size);
      }
    }
    context.restore();
  };
}
