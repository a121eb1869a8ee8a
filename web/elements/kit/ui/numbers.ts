import { OddgridError } from '../../../engine/error.ts';
import { message } from '../../../messages/index.ts';

/** Reads a small whole number from a field, or throws an error that names the field. */
export function wholeIn(input: HTMLInputElement, name: string, least: number, most: number) {
  const text = input.value.normalize('NFKC').trim();
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new OddgridError('bad-argument', message('kit.outOfRange', { name, least, most }));
}

export const randomBelow = (limit: number, chance = Math.random): number =>
  Math.floor(chance() * limit);
