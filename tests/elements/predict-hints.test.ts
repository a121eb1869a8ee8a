import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reasoningFor } from '../../web/elements/xorlife/puzzles/reasoning.ts';
import { learn, translator, type Message } from '../../web/messages/index.ts';
import { ELEMENTS } from '../../web/messages/sections/elements.ts';
import { FIGURES } from '../../web/messages/sections/figures.ts';
import type { Rule } from '../../web/model/rule.ts';
import { grid, xorLifeState } from '../links/states.ts';
import { grids, rules, runs, upTo } from '../support/arbitrary.ts';
import { copiesOf, cropped, liveCells, simulate, type Cell } from '../support/naive.ts';

learn(ELEMENTS);
learn(FIGURES);
const t = translator();

/** What each hint asserts of a puzzle, checked by simulation. `said` reads one of its numbers. */
function claimsOf(seed: string[], rule: string, k: number, said: (name: string) => number) {
  const count = (rows: string[], steps: number) => simulate(rows, rule, steps).length;
  const copied = (cells: Cell[], steps: number) => copiesOf(cells, simulate(['o'], rule, steps));
  const overlap = (cells: Cell[]) => new Set(cells.map(String)).size < cells.length;
  const [live, total, cellsRead] = [liveCells(seed), count(seed, k), rule.split('1').length - 1];
  const isPower = (steps: number) => Number.isInteger(Math.log2(steps));
  const overlapsAt = (near: number) => (isPower(near) ? overlap(copied(live, near)) : undefined);
  return {
    'predict.noSteps': () => k === 0,
    'predict.noCells': () => total === 0,
    'predict.onlyMoves': () =>
      cellsRead === 1 &&
      String(cropped(simulate(seed, rule, k)).rows) === String(cropped(live).rows),
    'predict.copies': () => [1, 2, 4, 8].every((steps) => count(['o'], steps) === cellsRead),
    'predict.apart': () => !overlap(copied(live, k)),
    'predict.split': () =>
      said('k') === k &&
      said('near') + said('far') === k &&
      !overlap(copied(simulate(seed, rule, said('near')), said('far'))),
    'predict.runs'() {
      const bits = String(said('bits'));
      const factors = bits.match(/1+/g)!.map((run) => count(['o'], parseInt(run, 2)));
      const product = factors.reduce((a, b) => a * b);
      return parseInt(bits, 2) === said('far') && product === count(['o'], said('far'));
    },
    'predict.timesSeed': () => total === said('copies') * live.length,
    'predict.timesNear': () => total === said('copies') * count(seed, said('near')),
    'predict.overlap': () => overlapsAt(said('near')) === true,
    'predict.noOverlap': () => overlapsAt(said('near')) === false,
    'predict.powers': () => !isPower(said('near')),
    'predict.halve'() {
      const cells = simulate(seed, rule, k % 2);
      const groups = [0, 1, 2, 3].map((group) =>
        cells.flatMap(([x, y]): Cell[] =>
          (x & 1) + 2 * (y & 1) === group ? [[x >> 1, y >> 1]] : [],
        ),
      );
      return total === groups.reduce((sum, each) => sum + count(cropped(each).rows, k >> 1), 0);
    },
  } as Record<string, () => boolean>;
}

const numberIn = ({ values }: Message, name: string) => {
  const value = values![name]!;
  return Number((typeof value === 'object' ? t(value) : String(value)).replaceAll(',', ''));
};

test('every hint for predicting a count is true of its puzzle', async () => {
  const met = new Set<string>();
  const ks = fc.oneof(upTo(4, 0), upTo(50, 0));
  const property = fc.asyncProperty(grids(upTo(5), upTo(5)), rules, ks, async (seed, rule, k) => {
    const puzzle = xorLifeState({ cells: grid(seed.join('/')), rule: rule as Rule, k: BigInt(k) });
    for (const hint of (await reasoningFor(puzzle, t, {})).hints) {
      const claims = claimsOf(seed, rule, k, (name) => numberIn(hint, name));
      expect(claims[hint.id]!(), t(hint)).toBe(true);
      met.add(hint.id);
    }
  });
  await fc.assert(property, runs(600));
  expect(met).toEqual(new Set(Object.keys(claimsOf(['o'], '010/111/010', 0, () => 0))));
});
