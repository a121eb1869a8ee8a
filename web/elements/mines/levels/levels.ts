import { call } from '../../../engine/client.ts';
import type { CallOptions } from '../../../engine/operations.ts';
import type { Cells } from '../../../model/cells.ts';
import { changeOfFlip } from '../../../model/mines.ts';
import type { Difficulty } from '../../../model/state.ts';
import { anyOf, randomCells, type Chance } from '../../kit/game/chance.ts';
import { randomBelow } from '../../kit/ui/numbers.ts';
import { afterFlip, flippedAt, greedyAlways, startOf, touch, type Position } from './greedy.ts';

// A level is the reasoning that par takes.
//   easy:   greedy play reaches it.
//   medium: greedy play misses it, but flips that don't touch reach it, so their previews add up.
//   hard:   the best previews together fall short, so some flips must raise their neighbours' worth.
// Each day's game comes from here too, so tests/app/daily.test.ts holds what this file draws.
const LEVELS: Record<Difficulty, { side: number; pars: number[] }> = {
  easy: { side: 5, pars: [2] },
  medium: { side: 7, pars: [3, 4] },
  hard: { side: 9, pars: [5, 6] },
};

const DENSITY = 0.3;
/** How much less than the best flip a planted one may be worth. Without it, planting is greedy. */
const PLANTING_SLACK = 4;

/** Plants `par` strong flips that move the sum in `direction`, and gives the gap that they close. */
function plantedGap(
  start: Position,
  par: number,
  direction: number,
  mayTouch: boolean,
  chance: Chance,
): number {
  let [position, gap] = [start, 0];
  while (position.flipped.length < par) {
    const { map, changes, flipped } = position;
    const worth = changes.map((change, cell) =>
      flipped.some((other) => (mayTouch ? other === cell : touch(map, cell, other)))
        ? -Infinity
        : direction * change + PLANTING_SLACK * chance(),
    );
    const cell = worth.indexOf(Math.max(...worth));
    gap += changes[cell]!;
    position = afterFlip(position, cell);
  }
  return gap;
}

/** The most that `flips` flips move the sum in `direction`, going by their first previews. */
const bestInSight = ({ changes }: Position, flips: number, direction: number) =>
  changes
    .map((change) => direction * change)
    .sort((first, second) => second - first)
    .slice(0, flips)
    .reduce((total, change) => total + change);

/** A gap that `par` flips of `b` close by the level's reasoning, if this try finds one. */
function gradedGap(
  b: Cells,
  par: number,
  difficulty: Difficulty,
  chance: Chance,
): number | undefined {
  const hard = difficulty === 'hard';
  const start = startOf(b);
  // On a sparse map, only flips that lower the sum help each other: they clear a cluster of mines.
  const direction = hard || randomBelow(2, chance) ? -1 : 1;
  const gap = plantedGap(start, par, direction, hard, chance);
  if (direction * gap <= bestInSight(start, hard ? par : par - 1, direction)) return undefined;
  const fits = (flips: number) => (difficulty === 'easy' ? flips === par : flips > par);
  return greedyAlways(start, gap, fits) ? gap : undefined;
}

/** A random map whose sum is `gap` more than that of `b`. It owes nothing else to `b`. */
async function mapWithGap(
  b: Cells,
  gap: number,
  options: CallOptions,
  chance: Chance,
): Promise<Cells> {
  let a = randomCells(b.width, b.height, DENSITY, chance);
  const [sumA, sumB] = await call('mineSums', { maps: [a, b] }, options);
  for (let left = sumB! + gap - sumA!; left;) {
    const place = [randomBelow(b.width, chance), randomBelow(b.height, chance)] as const;
    const change = changeOfFlip(a, place);
    // A rare step in the wrong direction leads out of any dead end.
    if (Math.abs(left - change) > Math.abs(left) && randomBelow(50, chance)) continue;
    a = flippedAt(a, place);
    left -= change;
  }
  return a;
}

/** A random pair of the level. The solver proves that nothing beats the planted flips. */
export async function newPuzzle(
  difficulty: Difficulty,
  options: CallOptions,
  chance: Chance = Math.random,
) {
  const { side, pars } = LEVELS[difficulty];
  const par = anyOf(pars, chance);
  for (;;) {
    const b = randomCells(side, side, DENSITY, chance);
    const gap = gradedGap(b, par, difficulty, chance);
    if (!gap) continue;
    const a = await mapWithGap(b, gap, options, chance);
    const { flips, lowerBound } = await call('solveMines', { a, b, fewest: true }, options);
    if (flips === par && lowerBound === par) return { a, b };
  }
}
