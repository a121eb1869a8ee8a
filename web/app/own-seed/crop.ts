import { cellAt, cellsFrom, placesOf, type Cells } from '../../model/cells.ts';

/** The smallest rectangle that holds every live cell, if there is one. */
export function liveBox(cells: Cells) {
  let [left, top, right, bottom] = [cells.width, cells.height, 0, 0];
  for (const [x, y] of placesOf(cells)) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  return right ? { left, top, width: right - left, height: bottom - top } : undefined;
}

/** Without its dead margins. An empty grid stays as it is. */
export function cropped(cells: Cells): Cells {
  const box = liveBox(cells);
  if (!box) return cells;
  return cellsFrom(box.width, box.height, (x, y) => cellAt(cells, box.left + x, box.top + y));
}
