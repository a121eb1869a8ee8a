import cpp from '../../app/tutorials/listings/mines.cpp?raw';
import py from '../../app/tutorials/listings/mines.py?raw';
import { OddgridError } from '../../engine/error.ts';
import { contestInput, mapsState } from '../../engine/states.ts';
import { message } from '../../messages/index.ts';
import { emptyCells } from '../../model/cells.ts';
import { mapSize } from '../../model/mines.ts';
import type { MinesCase } from '../case.ts';
import type { Problem } from '../problem.ts';
import checker from './checker.cpp?raw';
import { shrinkMines, tinyMines } from './shrink.ts';
import { MAX_SIDE, minesCase, minesSuite } from './suite.ts';
import validator from './validator.py?raw';

export const minesProblem: Problem<MinesCase> = {
  suite: minesSuite,
  takesClass: false,
  about: message('judge.minesReadme'),
  expected: message('judge.expectedMap'),
  statement: {
    story: message('statement.mines'),
    input: message('statement.minesInput'),
    output: message('statement.minesOutput'),
    source: 'ICPC Shanghai 2020',
  },
  checker,
  validator,
  solutions: { cpp, py },

  sizeOf: ({ a }) => a,
  measuresOf: ({ a }) => mapSize(a),
  inputOf: contestInput,
  async caseOf(call, input) {
    const { a, b } = await call('readMines', { input });
    if (Math.max(a.width, a.height) <= MAX_SIDE) return minesCase(a, b);
    throw new OddgridError('limit', message('judge.minesLimits'));
  },
  async answerOf(call, { a, b }) {
    const { map } = await call('solveMines', { a, b, fewest: false });
    return call('writeMap', { map });
  },
  judge: (call, { a, b }, answer) => call('checkMines', { a, b, answer, strict: true }),
  stateOf: (call, _, item, output) => mapsState(call, item, output),

  keyOf: ({ a, b }) => `${a.width} ${a.bytes.join()} ${b.bytes.join()}`,
  simplest: minesCase(emptyCells(1, 1), emptyCells(1, 1)),
  shrink: shrinkMines,
  tinyCases: tinyMines,
};
