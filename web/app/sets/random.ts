import type { Chance } from '../../elements/kit/game/chance.ts';
import { randomGame } from '../../elements/mines/levels/new-maps.ts';
import { randomPuzzle } from '../../elements/xorlife/puzzles/new-puzzles.ts';
import type { CallOptions } from '../../engine/operations.ts';
import { seededRandom } from '../../judge/random.ts';
import { minesState } from '../../model/mines.ts';
import { EMPTY_SET, type PuzzleSet } from '../../model/set.ts';
import { DIFFICULTIES, type Difficulty, type PuzzleState } from '../../model/state.ts';

/** Every kind of puzzle, in the order in which a day's set has them. */
export const KINDS = [
  { puzzle: 'xorlife', mode: 'find-seed' },
  { puzzle: 'mines', mode: 'game' },
  { puzzle: 'xorlife', mode: 'predict' },
] as const;
export type Kind = (typeof KINDS)[number];

export async function randomOfKind(
  { mode }: Kind,
  difficulty: Difficulty,
  options: CallOptions,
  chance?: Chance,
): Promise<PuzzleState> {
  if (mode !== 'game') return randomPuzzle(mode, difficulty, options, chance);
  const game = await randomGame(difficulty, options, chance);
  return { ...minesState(game.a, game.b), ...game };
}

/** All Easy on Monday. Each day one puzzle goes up a level, the last first, to all Hard on Sunday. */
export function levelsOn(day: string): Difficulty[] {
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return KINDS.map((_, index) => DIFFICULTIES[Math.floor((sinceMonday + index) / 3)]!);
}

/**
 * The same for everyone: the date is the only seed, and the generators use no arithmetic that
 * differs between engines. With hints and no Reveal, a slip of the finger can't end a streak.
 */
export async function dailySet(day: string): Promise<PuzzleSet> {
  const puzzles = levelsOn(day).map((level, index) => {
    const random = seededRandom(Number(`${day.replaceAll('-', '')}${index}`));
    return randomOfKind(KINDS[index]!, level, {}, () => random.bits() / 2 ** 32);
  });
  return { ...EMPTY_SET, help: 'hints', puzzles: await Promise.all(puzzles) };
}
