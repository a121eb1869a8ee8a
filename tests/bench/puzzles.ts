import { newPuzzle } from '../../web/elements/mines/levels/levels.ts';
import { DIFFICULTIES } from '../../web/model/state.ts';
import { several } from './inputs.ts';
import { medianTime, timeEach, warmUp } from './measure.ts';
import { duration, type Table } from './table.ts';

const PUZZLES = 201;

export default async function (): Promise<Table[]> {
  const rows = [];
  for (const difficulty of DIFFICULTIES) {
    const make = () => newPuzzle(difficulty, {});
    await warmUp(make);
    const runs = await timeEach(
      several(PUZZLES, () => difficulty),
      make,
    );
    const slowest = Math.max(...runs.map(({ ms }) => ms));
    rows.push([difficulty, duration(medianTime(runs)), duration(slowest)]);
  }
  const columns = ['Level', 'Median', `Slowest of ${PUZZLES}`];
  return [{ title: 'Making a mines puzzle, with its par proved', columns, rows }];
}
