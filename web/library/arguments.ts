import { OddgridError, type ErrorCode } from '../engine/error.ts';
import type { Question } from '../engine/operations.ts';
import { learn, message, type Message } from '../messages/index.ts';
import { LIBRARY } from '../messages/sections/library.ts';
import { MAX_INPUT_BYTES } from '../model/limits.ts';

learn(LIBRARY);

/** Text in any form that the readers know, or its rows. */
export type Grid = string | readonly string[];

/** A number must be a safe integer. A string may be spelled `1e9` or `2^64-1`. */
export type Whole = bigint | number | string;

// Callers may be plain JavaScript, so nothing here trusts a type.

export function refuse(said: Message, code: ErrorCode = 'bad-argument'): never {
  throw new OddgridError(code, said);
}

function rowsOf(grid: unknown, name: Message): string[] {
  if (!Array.isArray(grid)) refuse(message('library.notGrid', { name }));
  let length = 0;
  for (const row of grid as unknown[]) {
    if (typeof row !== 'string') refuse(message('library.notRow', { name }));
    length += row.length;
  }
  if (length > MAX_INPUT_BYTES) refuse(message('library.tooLong', { name }), 'limit');
  return grid as string[];
}

export function mapText(map: unknown, name: Message): string {
  return typeof map === 'string' ? map : rowsOf(map, name).join('\n');
}

export function patternText(pattern: unknown): string {
  if (typeof pattern === 'string') return pattern;
  const rows = rowsOf(pattern, message('library.pattern'));
  // The lines of a pattern file keep the meaning that their format gives to a blank one.
  if (!rows.includes('') || rows.some((row) => /[!$]|^#Life/i.test(row))) return rows.join('\n');
  // The reader skips blank lines around a text, but here each one is a row of dead cells.
  const last = rows.findLastIndex((row) => row !== '');
  return rows
    .slice(0, Math.max(last + 1, 1))
    .map((row) => row || '.')
    .join('\n');
}

/** A string is left for the engine's reader. */
export function whole(value: unknown, name: Message, code?: ErrorCode): bigint | string {
  if (typeof value === 'bigint' || typeof value === 'string') return value;
  if (typeof value !== 'number') refuse(message('library.notNumber', { name }), code);
  if (Number.isSafeInteger(value)) return BigInt(value);
  if (!Number.isInteger(value))
    refuse(message('library.notWhole', { name, value: String(value) }), code);
  refuse(message('library.rounded', { name }), code);
}

export function question(pattern: Grid, k: Whole, rule: string | undefined): Question {
  return { pattern: patternText(pattern), k: whole(k, message('library.k'), 'bad-k'), rule };
}

export function natural(value: unknown, name: Message): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
  refuse(message('library.notNatural', { name }));
}

/** The rows of a text in which a line feed ends each. */
export const lines = (text: string): string[] => text.split('\n').slice(0, -1);
