import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedOf } from '../../web/elements/xorlife/growth.ts';
import { randomQuestion } from '../../web/elements/xorlife/puzzles/levels.ts';
import { seedIdeas } from '../../web/elements/xorlife/puzzles/seed-ideas.ts';
import type { Message } from '../../web/messages/index.ts';
import { rowsOf } from '../../web/model/cells.ts';
import type { Extent } from '../../web/model/plane.ts';
import type { Rule } from '../../web/model/rule.ts';
import { DIFFICULTIES } from '../../web/model/state.ts';
import { grid, xorLifeState } from '../links/states.ts';
import { grids, noise, rules, runs, upTo } from '../support/arbitrary.ts';
import { seedChance } from '../support/chance.ts';
import { copiesOf, cropped, liveCells, oddOnes, simulate, type Cell } from '../support/naive.ts';

/** How far out a cell is, toward the side that a hint names. */
const OUTWARD: Record<string, (cell: Cell) => number> = {
  'findSeed.topRow': ([, y]) => -y,
  'findSeed.bottomRow': ([, y]) => y,
  'findSeed.leftColumn': ([x]) => -x,
  'findSeed.rightColumn': ([x]) => x,
};

/** Checks each sentence of a puzzle's hints by simulation, and gives their ids. */
async function checkHints(drawn: string[], rule: string, k: number, margin = 0) {
  const seed = cropped(liveCells(drawn)).rows;
  const grown = cropped(simulate(seed, rule, k));
  const picture = [
    ...Array<string>(margin).fill('.'.repeat(margin + grown.rows[0]!.length)),
    ...grown.rows.map((row) => '.'.repeat(margin) + row),
  ];
  const target = liveCells(picture);
  const cells = grid(picture.join('/'));
  const puzzle = xorLifeState({ mode: 'find-seed', cells, rule: rule as Rule, k: BigInt(k) });

  const inside = ({ x, y, width, height }: Extent) =>
    picture
      .slice(Number(y), Number(y + height))
      .map((row) => row.slice(Number(x), Number(x + width)));

  /** Does as a hint says, from an empty board and from a scribbled one. */
  function follow(outline: Extent, pick: (wrong: Cell[]) => Cell[]): void {
    const [width, height] = [seed[0]!.length, seed.length];
    expect([outline.width, outline.height]).toEqual([BigInt(width), BigInt(height)]);
    for (const density of [0, 0.5]) {
      const board = noise(width, height, k, 'o.', density).map((row) => [...row]);
      const rows = () => board.map((row) => row.join(''));
      for (let turn = 0; turn < width * height; turn++) {
        const got = simulate(rows(), rule, k).map(([x, y]): Cell => [
          x - grown.x + margin,
          y - grown.y + margin,
        ]);
        const wrong = oddOnes([...target, ...got]);
        if (!wrong.length) break;
        for (const [x, y] of pick(wrong)) {
          const [row, column] = [board[y - Number(outline.y)], x - Number(outline.x)];
          expect(row?.[column], 'the cell to flip is in the outline').toBeDefined();
          row![column] = row![column] === 'o' ? '.' : 'o';
        }
      }
      expect(rows()).toEqual(seed);
    }
  }

  const spread = simulate(['o'], rule, k);
  const stacked = copiesOf(liveCells(seed), spread);
  const claims: Record<string, (values: Record<string, unknown>, outline: Extent) => void> = {
    'findSeed.oneCopy': () => expect(grown.rows).toEqual(seed),
    'findSeed.copies': ({ copies }) => expect(copies).toBe(BigInt(spread.length)),
    'findSeed.powerOfTwo'(values) {
      expect([2, 4, 8, 16, 32]).toContain(k);
      expect(values).toEqual({ k: BigInt(k), copies: BigInt(rule.split('1').length - 1) });
    },
    'findSeed.cancel': () => expect(new Set(stacked.map(String)).size).toBeLessThan(stacked.length),
    'findSeed.noneCancel': () => expect(new Set(stacked.map(String)).size).toBe(stacked.length),
    'findSeed.whole': (_, outline) => expect(inside(outline)).toEqual(seed),
    'findSeed.split'({ near, far, copies }, outline) {
      expect(Number(near) + Number(far)).toBe(k);
      const piece = simulate(seed, rule, Number(near));
      expect(inside(outline)).toEqual(cropped(piece).rows);
      expect(Number(copies)).toBe(simulate(['o'], rule, Number(far)).length);
      expect(target).toHaveLength(Number(copies) * piece.length);
    },
    'findSeed.edge'({ line }, outline) {
      const outward = OUTWARD[(line as Message).id]!;
      follow(outline, (wrong) => {
        const most = Math.max(...wrong.map(outward));
        return wrong.filter((cell) => outward(cell) === most);
      });
    },
    'findSeed.corner': (_, outline) => follow(outline, (wrong) => wrong.slice(0, 1)),
  };

  const said: string[] = [];
  for (const { sentences, outline } of await seedIdeas(puzzle, await seedOf(puzzle, {}), {})) {
    for (const { id, values = {} } of sentences) {
      claims[id]!(values, outline!);
      said.push(id, ...(values.line ? [(values.line as Message).id] : []));
    }
  }
  expect(said.join()).toMatch(/oneCopy|whole|edge|corner/);
  return { said, known: [...Object.keys(claims), ...Object.keys(OUTWARD)] };
}

test('every hint is true, and following the last one finds the seed, under any rule', async () => {
  const seeds = grids(upTo(6), upTo(6)).filter((seed) => liveCells(seed).length > 0);
  const ks = fc.oneof(upTo(4, 0), upTo(20, 0));
  const [met, all] = [new Set<string>(), new Set<string>()];
  const property = fc.asyncProperty(seeds, rules, ks, upTo(2, 0), async (...puzzle) => {
    const { said, known } = await checkHints(...puzzle);
    for (const id of said) met.add(id);
    for (const id of known) all.add(id);
  });
  await fc.assert(property, runs(500));
  expect(met).toEqual(all);
});

test.each(DIFFICULTIES)('so it is for %s puzzles, which end on their own idea', async (level) => {
  const idea = { easy: 'findSeed.whole', medium: 'findSeed.edge', hard: 'findSeed.corner' }[level];
  seedChance(level.length);
  for (let made = 0; made < 60; made++) {
    const { cells, rule, k } = randomQuestion('find-seed', level);
    const { said } = await checkHints(rowsOf(cells, 'o').split('/'), rule, Number(k));
    expect(said).toContain(idea);
  }
});
