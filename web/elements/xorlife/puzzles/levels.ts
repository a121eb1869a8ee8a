import { cellAt, population, type Cells } from '../../../model/cells.ts';
import { XORLIFE, type Rule } from '../../../model/rule.ts';
import type { Difficulty, XorLifeState } from '../../../model/state.ts';
import { xorLifeState } from '../../../model/xorlife.ts';
import { anyOf, randomCells, type Chance } from '../../kit/game/chance.ts';
import type { PuzzleMode } from './statement.ts';

// Each day's puzzles come from these levels too, so tests/app/daily.test.ts holds what they draw.

interface Level {
  side: number;
  /** The least and the most live cells in the seed. */
  live: [number, number];
  ks: number[];
  rules?: Rule[];
}

/** Each reads two cells or more on every side, so no edge of a generation is the seed's own. */
const EDGELESS_RULES: Rule[] = [
  '111/111/111',
  '111/101/111',
  '101/010/101',
  '101/111/101',
  '110/101/011',
];

const LEVELS: Record<PuzzleMode, Record<Difficulty, Level>> = {
  'find-seed': {
    // A power of two makes separate copies.
    easy: { side: 3, live: [4, 6], ks: [4, 8] },
    // The copies overlap, and are peeled from an edge.
    medium: { side: 5, live: [9, 14], ks: [2, 3] },
    // No edge can be peeled, so the copies are undone from a corner.
    hard: { side: 5, live: [10, 15], ks: [9, 10], rules: EDGELESS_RULES },
  },
  predict: {
    // Separate copies of the seed.
    easy: { side: 3, live: [3, 7], ks: [4, 8, 16, 32] },
    // Separate copies of generation 1 or 2, which fits on a scrap of paper.
    medium: { side: 3, live: [3, 4], ks: [9, 10, 17, 18, 33, 34] },
    // The same, but the copies are counted by K's runs of ones, none longer than two.
    hard: {
      side: 3,
      live: [3, 5],
      ks: [0b1011, 0b1101, 0b10011, 0b11001, 0b11011, 0b101011].flatMap((runs) => [
        8 * runs + 1,
        8 * runs + 2,
      ]),
    },
  },
};

/** A seed that touches all four sides of its square, so that its size is the level's. */
function seedFor({ side, live: [least, most] }: Level, chance: Chance): Cells {
  const line = [...Array(side).keys()];
  for (;;) {
    const seed = randomCells(side, side, 0.5, chance);
    const reaches = (edge: number) =>
      line.some((at) => cellAt(seed, at, edge)) && line.some((at) => cellAt(seed, edge, at));
    const live = population(seed);
    if (live >= least && live <= most && reaches(0) && reaches(side - 1)) return seed;
  }
}

/** The seed, K and rule of a random puzzle, as the explorer would show them. */
export function randomQuestion(
  mode: PuzzleMode,
  difficulty: Difficulty,
  chance: Chance = Math.random,
): XorLifeState {
  const level = LEVELS[mode][difficulty];
  const [k, rule] = [BigInt(anyOf(level.ks, chance)), anyOf(level.rules ?? [XORLIFE], chance)];
  return xorLifeState(seedFor(level, chance), k, rule);
}
