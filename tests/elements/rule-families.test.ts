import { expect, it } from 'vitest';
import { familyOf } from '../../web/app/formula/families.ts';
import { triangleOf } from '../../web/app/formula/triangle.ts';
import { call } from '../../web/engine/client.ts';
import { cellAt } from '../../web/model/cells.ts';
import { ruleOfNumber } from '../../web/model/rule.ts';
import { xorLifeState } from '../../web/model/xorlife.ts';

it('puts every rule in one of 47 families, and leaves none of those empty', async () => {
  const met = new Set<string>();
  for (let bits = 1; bits < 512; bits++) {
    met.add((await familyOf(ruleOfNumber(bits), {})).everyK);
  }
  expect(met.size).toBe(47);
});

it.each(['001', '010', '011', '100', '101', '110', '111'])(
  'stacks the steps of the one-row rule %s into its triangle',
  async (row) => {
    const { cells } = await call('readPattern', { text: 'oo.o' });
    const state = xorLifeState(cells, 3n);
    const { k, rule } = triangleOf(state, row);
    const window = { x: -32n, y: 0n, width: 68, height: 33 };
    const triangle = (await call('window', { pattern: cells, k, rule, window })).cells;
    let line = Array.from({ length: window.width }, (_, x) => cellAt(cells, x - 32, 0));
    for (let step = 0; step < window.height; step++) {
      const expected = line.map((isLive) => isLive && step <= k);
      expect(line.map((_, x) => cellAt(triangle, x, step))).toEqual(expected);
      line = line.map(
        (_, x) => [0, 1, 2].filter((at) => row[at] === '1' && line[x + at - 1]).length % 2 === 1,
      );
    }
  },
);
