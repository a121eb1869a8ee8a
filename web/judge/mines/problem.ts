import { contestInput, mapsState } from '../../engine/states.ts';
import { message } from '../../messages/index.ts';
import { emptyCells } from '../../model/cells.ts';
import { mapSize } from '../../model/mines.ts';
import type { MinesCase } from '../case.ts';
import type { Problem } from '../problem.ts';
import checker from './checker.cpp?raw';
import { shrinkMines, tinyMines } from './shrink.ts';
import { minesCase, minesSuite } from './suite.ts';

export const minesProblem: Problem<MinesCase> = {
  suite: minesSuite,
  takesClass: false,
  about: message('judge.minesReadme'),
  expected: message('judge.expectedMap'),
  extraFiles: [{ name: 'checker.cpp', text: checker }],

  sizeOf: ({ a }) => a,
  measuresOf: ({ a }) => mapSize(a),
  inputOf: contestInput,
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
