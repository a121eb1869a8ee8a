import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomQuestion } from '../../web/elements/xorlife/puzzles/levels.ts';
import { reasoningFor } from '../../web/elements/xorlife/puzzles/reasoning.ts';
import { countAlive } from '../../web/library/index.ts';
import { learn, translator } from '../../web/messages/index.ts';
import { ELEMENTS } from '../../web/messages/sections/elements.ts';
import { FIGURES } from '../../web/messages/sections/figures.ts';
import { rowsOf, type Cells } from '../../web/model/cells.ts';
import type { Rule } from '../../web/model/rule.ts';
import { DIFFICULTIES, type Difficulty, type XorLifeState } from '../../web/model/state.ts';
import { grid, xorLifeState } from '../links/states.ts';
import { grids, rules, runs, upTo } from '../support/arbitrary.ts';
import { seedChance } from '../support/chance.ts';
import { cropped, liveCells, simulate } from '../support/naive.ts';

learn(ELEMENTS);
learn(FIGURES);
const t = translator();

const rows = (cells: Cells) => rowsOf(cells, 'o').split('/');
const turned = (lines: string[]) =>
  [...lines[0]!].map((_, x) =>
    lines
      .map((line) => line[x])
      .reverse()
      .join(''),
  );
const sample = (mode: 'find-seed' | 'predict', difficulty: Difficulty, length = 30) => {
  seedChance(difficulty.length);
  return Array.from({ length }, () => randomQuestion(mode, difficulty));
};
const anyPuzzle = fc
  .tuple(grids(upTo(5), upTo(5)), rules, upTo(40, 0))
  .filter(([seed]) => liveCells(seed).length > 0)
  .map(([seed, rule, k]) =>
    xorLifeState({ cells: grid(seed.join('/')), rule: rule as Rule, k: BigInt(k) }),
  );

describe('find the seed', () => {
  /** Takes each row of the seed from the top row still wrong, starting at column `from`. */
  function copyingSolves(seed: string[], rule: string, k: number, from: number): boolean {
    const target = simulate(seed, rule, k);
    const { x: left, y: top } = cropped(target);
    const attempt: string[] = [];
    for (const [y, row] of seed.entries()) {
      const wrong = new Set(target.map(String));
      for (const cell of simulate(attempt, rule, k).map(String)) {
        if (!wrong.delete(cell)) wrong.add(cell);
      }
      const isWrong = (x: number) => wrong.has(String([left + from + x, top + y]));
      attempt.push([...row].map((_, x) => (isWrong(x) ? 'o' : '.')).join(''));
      if (attempt[y] !== row) return false;
    }
    return true;
  }

  /** From any of the four sides, and from any place along it. */
  function someCopyingSolves({ cells, rule, k }: XorLifeState): boolean {
    let [seed, mask] = [rows(cells), rule.split('/')];
    for (let side = 0; side < 4; side++, seed = turned(seed), mask = turned(mask)) {
      for (let from = 0; from <= 2 * Number(k); from++) {
        if (copyingSolves(seed, mask.join('/'), Number(k), from)) return true;
      }
    }
    return false;
  }

  test('copying the outermost wrong row solves Medium, and never Hard', () => {
    expect(sample('find-seed', 'medium').every(someCopyingSolves)).toBe(true);
    expect(sample('find-seed', 'hard').filter(someCopyingSolves)).toEqual([]);
  });
});

describe('predict the count', () => {
  async function told(state: XorLifeState) {
    const reasoning = await reasoningFor(state, t, {});
    const { steps, piece } = await reasoning.working({});
    const say = (all: typeof steps) => all.map((each) => t(each)).join('\n');
    return { hints: say(reasoning.hints), working: say(steps), piece };
  }
  const numbersIn = (text: string) =>
    (text.match(/\d[\d,]*/g) ?? []).map((each) => BigInt(each.replaceAll(',', '')));

  test.each(DIFFICULTIES)('%s takes two steps at most, and no hint tells', async (difficulty) => {
    for (const state of sample('predict', difficulty)) {
      const count = await countAlive(rows(state.cells), state.k);
      const { hints, working, piece } = await told(state);
      expect(piece?.near ?? 0n).toBeLessThanOrEqual(difficulty === 'easy' ? 0n : 2n);
      expect(hints.includes('in binary')).toBe(difficulty === 'hard');
      expect(hints).not.toContain('halved');
      expect(numbersIn(hints)).not.toContain(count);
      expect(numbersIn(working).at(-1)).toBe(count);
    }
  });

  test('K = 67 is five copies of K = 3', async () => {
    const { hints, working } = await told(xorLifeState({ k: 67n }));
    expect(hints).toContain('67 = 3 + 64');
    expect(hints).toContain('5 × the count at step 3');
    expect(working).toContain('5 × 23 = 115');
  });

  test.each([1n, 3n, 8n, 12n, 1_234_567n, 2n ** 40n - 1n])(
    'no hint gives one cell’s count at K = %s',
    async (k) => {
      const { hints } = await told(xorLifeState({ cells: grid('.../.o./...'), k }));
      expect(numbersIn(hints)).not.toContain(await countAlive(['o'], k));
    },
  );

  test('the working of any puzzle adds up, and ends in its count or its picture', async () => {
    const property = fc.asyncProperty(anyPuzzle, async (state) => {
      const count = simulate(rows(state.cells), state.rule, Number(state.k)).length;
      const { working, piece } = await told(state);
      for (const [, terms, total] of working.matchAll(/([\d,]+(?: [×+] [\d,]+)+) = ([\d,]+)/g)) {
        const join = (sum: bigint, term: bigint) =>
          terms!.includes('×') ? sum * term : sum + term;
        expect([numbersIn(terms!).reduce(join)]).toEqual(numbersIn(total!));
      }
      if (working) expect(numbersIn(working).at(-1)).toBe(BigInt(count));
      else expect(liveCells(rows(piece?.cells ?? state.cells))).toHaveLength(count);
    });
    await fc.assert(property, runs(200));
  });

  test('an empty seed, and a K of thousands of digits, get a few short lines', async () => {
    expect((await told(xorLifeState({ cells: grid('../..'), k: 23n }))).piece).toBeUndefined();
    const { hints, working } = await told(xorLifeState({ k: 10n ** 3000n + 1n }));
    expect(hints).toContain('the count at step 1.');
    expect((hints + working).length).toBeLessThan(1200);
  });
});
