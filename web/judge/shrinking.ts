import { cellAt, cellsFrom, type Cells, type Size } from '../model/cells.ts';

/** A search for a smaller failing case, as each puzzle's steps see it. */
export interface Search<Item> {
  /** The smallest case that is known to fail. */
  readonly best: Item;
  /** Runs the solution. A candidate that fails becomes `best`, so offer only smaller ones. */
  offer(candidate: Item): Promise<boolean>;
}

/** Offers candidates until one fails. */
export async function offerEach<Item>(search: Search<Item>, candidates: Iterable<Item>) {
  for (const candidate of candidates) if (await search.offer(candidate)) return true;
  return false;
}

/** A stretch of rows, of columns, or of cells in reading order. */
export interface Span {
  start: number;
  length: number;
}

/**
 * Delta debugging: tries spans of half the length, then of a quarter, and so on down to 1. It tries
 * at most `places` of each length, from both ends inward, so that a long side costs few runs.
 */
export async function bySpans(
  total: () => number,
  places: number,
  attempt: (span: Span) => Promise<boolean>,
): Promise<void> {
  for (let length = 2 ** (31 - Math.clz32(total())); length >= 1; length /= 2) {
    for (let place = 0; place < Math.min(places, Math.ceil(total() / length));) {
      const inward = (place >> 1) * length;
      const start = place % 2 ? inward : total() - length - inward;
      if (start < 0 || !(await attempt({ start, length }))) place++;
    }
  }
}

/** Takes rows, then columns, out of the best case. `attempt` applies the cut to each of its grids. */
export async function cutSides(
  size: () => Size,
  attempt: (cut: (cells: Cells) => Cells) => Promise<boolean>,
): Promise<void> {
  for (const side of ['height', 'width'] as const) {
    await bySpans(
      () => size()[side],
      6,
      async ({ start, length }) => {
        if (length >= size()[side]) return false;
        const { width, height }: Size = { ...size(), [side]: size()[side] - length };
        const kept = (at: number) => (at < start ? at : at + length);
        return attempt((cells) =>
          cellsFrom(width, height, (x, y) =>
            side === 'width' ? cellAt(cells, kept(x), y) : cellAt(cells, x, kept(y)),
          ),
        );
      },
    );
  }
}

/** The same grid with a span of its cells cleared. */
export const cleared = (cells: Cells, { start, length }: Span): Cells =>
  cellsFrom(cells.width, cells.height, (x, y) => {
    const at = y * cells.width + x;
    return (at < start || at >= start + length) && cellAt(cells, x, y);
  });

/** Every place on a grid that a person could read, and few on one that goes to a file. */
export const placesFor = (area: number) => (area <= 2500 ? area : 2);
