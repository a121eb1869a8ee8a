import { message, type Message } from '../../messages/index.ts';
import { cellAt, population, type Cells, type Place } from '../../model/cells.ts';
import { mapSize, minesAround } from '../../model/mines.ts';

export const signed = (value: number): Message =>
  message(value > 0 ? 'mines.positive' : value ? 'number.negative' : 'number.whole', {
    value: Math.abs(value),
  });

export const mineCountOf = (map: Cells): Message =>
  message('mines.census', { size: mapSize(map), count: population(map) });

export const contentOf = (map: Cells, place: Place): Message =>
  cellAt(map, ...place)
    ? message('mines.mine')
    : message('mines.safe', { count: minesAround(map, ...place) });

/** How a sum stands against A's. */
export const gapOf = (difference: number): Message =>
  difference
    ? message(difference > 0 ? 'mines.tooHigh' : 'mines.tooLow', { gap: Math.abs(difference) })
    : message('mines.match');

/** "Optimal" is said only with a proof: the bound must meet the flips. */
export const qualityOf = ({ flips, lowerBound }: { flips: number; lowerBound: number }): Message =>
  flips === lowerBound
    ? message('mines.optimal')
    : message('mines.bestFound', { bound: lowerBound });

/** A win, against a par that is unknown if its search was cancelled. */
export function finishOf(count: number, par: number | undefined): Message {
  if (!count || par === 0) return message('mines.equalAlready');
  if (par === undefined) return message('mines.solved', { count });
  if (count === par) return message('mines.onPar', { count });
  if (count < par) return message('mines.underPar', { count, by: par - count });
  return message('mines.overPar', { count, by: count - par, par });
}
