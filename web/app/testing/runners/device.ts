import { nextTask } from '../../../engine/next-task.ts';

/** What `work` takes on the server of docs/performance.md, which stands for a judge's. */
const REFERENCE_MS = 12;
const ROUNDS = 5;

/** Arithmetic and scattered reads, as a solution has. */
function work(table: Int32Array): void {
  for (let step = 0, state = 1; step < 2_000_000; step++) {
    state = (Math.imul(state, 1_664_525) + table[state >>> 16]! + 1) | 0;
    table[step & 0xffff] = state;
  }
}

/** How many times slower this device is than a judge's, just now. */
export async function deviceSlowdown(): Promise<number> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await nextTask();
    const start = performance.now();
    work(new Int32Array(0x10000));
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1]! / REFERENCE_MS;
}
