import assert from 'node:assert/strict';

export interface Timed<Value> {
  value: Value;
  ms: number;
}

export async function timed<Value>(work: () => Value | Promise<Value>): Promise<Timed<Value>> {
  const start = performance.now();
  const value = await work();
  return { value, ms: performance.now() - start };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export const medianTime = (runs: Timed<unknown>[]) => median(runs.map(({ ms }) => ms));

/** Times `work` once on each input, one after another. */
export async function timeEach<Input, Value>(
  inputs: Input[],
  work: (input: Input) => Value | Promise<Value>,
): Promise<Timed<Value>[]> {
  const runs = [];
  for (const input of inputs) runs.push(await timed(() => work(input)));
  return runs;
}

/** Repeats `work` for a moment, so that the engine has compiled its optimised code. */
export async function warmUp(work: () => unknown): Promise<void> {
  const end = performance.now() + 500;
  for (let round = 0; round < 2 || performance.now() < end; round++) await work();
}

/** A peer may be too slow for every input: it answers the first few. */
export function assertAgree<Value>(ours: Timed<Value>[], peer: Timed<Value>[], what: string): void {
  assert(peer.length > 0, `${what}: the peer gave no answer`);
  peer.forEach(({ value }, index) =>
    assert(ours[index]?.value === value, `${what}: answers differ`),
  );
}
