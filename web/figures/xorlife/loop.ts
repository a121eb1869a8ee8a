import type { Call } from '../../engine/operations.ts';
import { kOf } from '../../engine/states.ts';
import { message } from '../../messages/index.ts';
import { refuse } from '../figure.ts';

// What a figure that plays shares with its GIF.

export const FRAME_MS = 250;
/** The last generation stays this many times as long, so that the eye finds the loop's end. */
export const LAST_FRAME_BEATS = 4;

export interface Loop {
  first: bigint;
  last: bigint;
}

export async function readLoop(ask: Call, text: string): Promise<Loop> {
  const ends = text.split('..').map((end) => end.trim());
  if (ends.length === 2 && ends.every((end) => /^[^.]/.test(end))) {
    const [first, last] = [await kOf(ask, ends[0]!), await kOf(ask, ends[1]!)];
    if (first < last) return { first, last };
  }
  return refuse(message('loop.bad', { text }));
}
