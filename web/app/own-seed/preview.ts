import { svg } from '../../elements/kit/ui/icons.ts';
import { placesOf, type Cells, type Size } from '../../model/cells.ts';

/** In CSS pixels. */
const LARGEST_CELL = 8;
/** Cells this large get a gap between them, as on the seed's board. */
const LEAST_WITH_GAP = 6;

/** Cells as large as fit in `room`. Each is whole pixels, since uneven ones would spoil a dither. */
export function cellsPicture(cells: Cells, room: Size, label: string): SVGElement {
  const most = Math.min(LARGEST_CELL, room.width / cells.width, room.height / cells.height);
  const step = Math.max(1, Math.floor(most));
  const side = step < LEAST_WITH_GAP ? step : step - 1;
  const squares = Array.from(
    placesOf(cells),
    ([x, y]) => `M${x * step} ${y * step}h${side}v${side}h${-side}z`,
  );
  return svg(
    'svg',
    { width: cells.width * step, height: cells.height * step, role: 'img', 'aria-label': label },
    svg('path', { d: squares.join('') }),
  );
}
