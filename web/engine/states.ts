import type { Cells } from '../model/cells.ts';
import { minesState } from '../model/mines.ts';
import { XORLIFE } from '../model/rule.ts';
import type { MinesState, XorLifeState } from '../model/state.ts';
import type { Text } from '../model/text.ts';
import { xorLifeState } from '../model/xorlife.ts';
import { OddgridError } from './error.ts';
import type { Call, PatternReading } from './operations.ts';

// The states of inputs that come from outside the page: a file, a test or a library call.

/** The board judges the output itself, so a faulty one travels as it was printed. */
export async function mapsState(
  call: Call,
  { a, b }: { a: Cells; b: Cells },
  output?: Text,
): Promise<MinesState> {
  const state = minesState(a, b);
  if (output === undefined) return state;
  const { outcome, map } = await call('checkMines', { a, b, answer: output, strict: true });
  return { ...state, output: map, faultyOutput: outcome === 'malformed' || !map ? output : null };
}

/** Two maps as the contest gives them. */
export async function contestInput(call: Call, { a, b }: { a: Cells; b: Cells }): Promise<string> {
  const rows = [await call('writeMap', { map: a }), await call('writeMap', { map: b })];
  return `${a.height} ${a.width}\n${rows.join('')}`;
}

/** K and a rule as a caller spells them. They win over an input's own. */
export interface Overrides {
  k?: bigint | string | undefined;
  rule?: string | undefined;
}

export const kOf = async (call: Call, k: bigint | string): Promise<bigint> =>
  call('readWhole', { text: String(k), as: 'k' });

export async function patternState(
  call: Call,
  { cells, position, title, ...own }: PatternReading,
  given: Overrides,
): Promise<XorLifeState> {
  if (!given.rule && own.ruleRefusal) throw new OddgridError('not-odd-rule', own.ruleRefusal);
  const { mask: rule } = await call('readRule', { text: given.rule ?? own.rule ?? XORLIFE });
  const k = given.k === undefined ? own.k : await kOf(call, given.k);
  return { ...xorLifeState(cells, k ?? 0n, rule), position, title };
}
