import { call } from '../../../engine/client.ts';
import type { CallOptions, PlacedCells } from '../../../engine/operations.ts';
import { message, type Message } from '../../../messages/index.ts';
import { cellAt, ONE_CELL, population, type Cells, type Place } from '../../../model/cells.ts';
import type { Extent } from '../../../model/plane.ts';
import { tapsOf, type Rule } from '../../../model/rule.ts';
import { reachOf, type Generation } from '../../../model/xorlife.ts';
import { isPowerOfTwo, nearPart } from './split.ts';

export interface Idea {
  sentences: Message[];
  /** The copy that the sentences speak of, among the target's cells. */
  outline?: Extent;
}

/** The picture's four sides, and how far a place lies toward each. */
const SIDES = [
  ['findSeed.topRow', ([, y]: Place) => -y],
  ['findSeed.leftColumn', ([x]: Place) => -x],
  ['findSeed.bottomRow', ([, y]: Place) => y],
  ['findSeed.rightColumn', ([x]: Place) => x],
] as const;

/**
 * For each side, the moves of one step that go farthest toward it, in reading order. Nothing else
 * goes as far, so the first and the last of them, made at every step, leave a copy of the seed.
 */
function outermostMoves(rule: Rule) {
  // A cell spreads away from the cells that are read.
  const moves = tapsOf(rule)
    .flatMap((reads, at): Place[] => (reads ? [[1 - (at % 3), 1 - Math.floor(at / 3)]] : []))
    .reverse();
  return SIDES.map(([line, toward]) => {
    const farthest = Math.max(...moves.map(toward));
    return { line, moves: moves.filter((move) => toward(move) === farthest) };
  });
}

function showsExactly(target: Cells, outline: Extent, seed: Cells): boolean {
  const [left, top] = [Number(outline.x), Number(outline.y)];
  for (let y = 0; y < seed.height; y++) {
    for (let x = 0; x < seed.width; x++) {
      if (cellAt(target, left + x, top + y) !== cellAt(seed, x, y)) return false;
    }
  }
  return true;
}

/**
 * The ideas that find a `find-seed` puzzle's seed, in the order that they are needed. The last is
 * the easiest method that works on these cells, and it works from any attempt.
 */
export async function seedIdeas(
  { cells: target, rule, k }: Generation,
  seed: PlacedCells,
  options: CallOptions,
): Promise<Idea[]> {
  if (!population(seed.cells)) return [];
  const copiesAt = (steps: bigint) => call('count', { pattern: ONE_CELL, rule, k: steps }, options);
  const copies = await copiesAt(k);
  if (copies === 1n) return [{ sentences: [message('findSeed.oneCopy')] }];

  const grown = { cells: seed.cells, rule, k };
  /** Where generation `steps` lands, when every later step moves it the same way. */
  const copyToward = ([right, down]: Place, steps = 0n): Extent => {
    const reach = reachOf({ ...grown, k: steps });
    const x = seed.x + reach.x + BigInt(right) * (k - steps);
    return { ...reach, x, y: seed.y + reach.y + BigInt(down) * (k - steps) };
  };
  const cancels = BigInt(population(target)) < copies * BigInt(population(seed.cells));
  const made = k > 1n && isPowerOfTwo(k) ? 'findSeed.powerOfTwo' : 'findSeed.copies';
  const overview = {
    sentences: [
      message(made, { k, copies }),
      message(cancels ? 'findSeed.cancel' : 'findSeed.noneCancel'),
    ],
  };

  const sides = outermostMoves(rule);
  const whole = sides
    .flatMap(({ moves }) => [copyToward(moves[0]!), copyToward(moves.at(-1)!)])
    .find((outline) => showsExactly(target, outline, seed.cells));
  if (whole) return [overview, { sentences: [message('findSeed.whole')], outline: whole }];

  // What is still wrong is the growth of the attempt's mistakes, so its outermost cells are theirs.
  const alone = sides.find(({ moves }) => moves.length === 1);
  const move = (alone ?? sides[0]!).moves[0]!;
  const advice = alone
    ? message('findSeed.edge', { line: message(alone.line) })
    : message('findSeed.corner');
  const method = { sentences: [advice], outline: copyToward(move) };

  const near = nearPart(grown);
  if (near === k) return [overview, method];
  const far = k - near;
  const split = message('findSeed.split', { k, near, far, copies: await copiesAt(far) });
  return [overview, { sentences: [split], outline: copyToward(move, near) }, method];
}
