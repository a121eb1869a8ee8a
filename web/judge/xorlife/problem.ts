import cpp from '../../app/tutorials/listings/xorlife.cpp?raw';
import py from '../../app/tutorials/listings/xorlife.py?raw';
import { OddgridError } from '../../engine/error.ts';
import type { Call } from '../../engine/operations.ts';
import { message } from '../../messages/index.ts';
import { emptyCells, rowsOf } from '../../model/cells.ts';
import { withOwnNote } from '../../model/puzzles.ts';
import { XORLIFE } from '../../model/rule.ts';
import { xorLifeState } from '../../model/xorlife.ts';
import type { XorLifeCase } from '../case.ts';
import type { Problem } from '../problem.ts';
import { judgeCount, noteOn } from '../verdict.ts';
import { shrinkXorLife, tinyXorLife } from './shrink.ts';
import { MAX_K, MAX_SIDE, xorLifeCase, xorLifeSuite } from './suite.ts';
import validator from './validator.py?raw';

const countOf = (call: Call, { seed, k }: XorLifeCase) => call('count', { pattern: seed, k });

export const xorLifeProblem: Problem<XorLifeCase> = {
  suite: xorLifeSuite,
  takesClass: true,
  about: message('judge.xorLifeReadme'),
  expected: message('judge.expected'),
  statement: {
    story: message('statement.xorLife'),
    input: message('statement.xorLifeInput'),
    output: message('statement.xorLifeOutput'),
    source: 'TopCoder SRM 541',
  },
  validator,
  solutions: { cpp, py },

  sizeOf: ({ seed }) => seed,
  measuresOf: ({ seed, k }) => `${seed.height}×${seed.width}, K = ${k}`,
  inputOf: (_, { seed, k }) =>
    Promise.resolve(`${seed.height} ${seed.width} ${k}\n${rowsOf(seed, 'o', '\n')}\n`),
  async caseOf(call, text) {
    const { cells, k, rule, ruleRefusal } = await call('readPattern', { text });
    const isXorLife = !ruleRefusal && (rule ?? XORLIFE) === XORLIFE;
    if (isXorLife && k && k <= MAX_K && Math.max(cells.width, cells.height) <= MAX_SIDE) {
      return xorLifeCase(cells, k);
    }
    throw new OddgridError('limit', message('judge.xorLifeLimits'));
  },
  answerOf: async (call, item) => `${await countOf(call, item)}\n`,
  judge: async (call, item, output) => judgeCount(await countOf(call, item), output),
  async stateOf(call, t, item, output) {
    const state = xorLifeState(item.seed, item.k);
    if (output === undefined) return state;
    return withOwnNote(state, t(noteOn(await this.judge(call, item, output))));
  },

  keyOf: ({ seed, k }) => `${seed.width} ${seed.bytes.join()} ${k}`,
  simplest: xorLifeCase(emptyCells(1, 1), 1),
  shrink: shrinkXorLife,
  tinyCases: tinyXorLife,
};
