import { getEventListeners } from 'node:events';
import type { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { call } from '../../web/engine/client.ts';
import type { CallOptions } from '../../web/engine/operations.ts';
import {
  checkMines,
  countAlive,
  countBlocks,
  fewestFlips,
  rewind,
  solveMines,
} from '../../web/library/index.ts';
import { cellsFrom } from '../../web/model/cells.ts';
import { longK, noise, runs } from '../support/arbitrary.ts';
import { XORLIFE } from '../support/naive.ts';
import { withLibrary } from '../support/processes.ts';

const workers = new Set<Worker>();
process.on('worker', (worker) => {
  workers.add(worker);
  worker.on('exit', () => workers.delete(worker));
});

afterEach(() => vi.restoreAllMocks());

const seed = cellsFrom(8, 8, (x, y) => (x * y) % 3 === 1);
const [hardK] = fc.sample(longK(330_000), runs(1)) as [bigint];
const inWorker = (options?: CallOptions) => countAlive('o', 2n ** 64n, options);

/** Starts work that would take many seconds, and waits until it is under way. */
async function startLongCall(signal?: AbortSignal) {
  const ks = Array.from({ length: 2000 }, (_, index) => hardK + BigInt(index));
  const onProgress = vi.fn();
  const ending = call('countEach', { seed, rule: '111/011/101', ks }, { signal, onProgress }).catch(
    (error: unknown) => error,
  );
  await vi.waitUntil(() => onProgress.mock.calls.length > 0, { timeout: 60_000 });
  return { ending, progress: onProgress.mock.calls[0]![0] as number };
}

describe('a caller', () => {
  const ks = Array.from({ length: 2000 }, (_, index) => hardK + BigInt(index));
  const mistake = new Error('my mistake');

  it.each([
    [
      'throws',
      () => {
        throw mistake;
      },
    ],
    ['rejects', () => Promise.reject(mistake)],
  ])('whose onProgress %s gets that error from the call', async (_, listener) => {
    const onProgress = vi.fn<() => unknown>(listener);
    const counting = call('countEach', { seed, rule: '111/011/101', ks }, { onProgress });
    await expect(counting).rejects.toBe(mistake);
    expect(await inWorker()).toBe(5n);
    expect(onProgress).toHaveBeenCalledOnce();
  });

  it('may share one signal among many calls', async () => {
    const controller = new AbortController();
    const calls = Array.from({ length: 30 }, () => inWorker({ signal: controller.signal }));
    expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1);
    controller.abort('all of them');
    const endings = await Promise.all(calls.map((each) => each.catch((why: unknown) => why)));
    expect(new Set(endings)).toEqual(new Set(['all of them']));
  });
});

describe('aborting', () => {
  it('rejects with the reason, before the call or just after it', async () => {
    const reason = new Error('changed my mind');
    await expect(inWorker({ signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    for (const k of [3n, 2n ** 64n]) {
      const controller = new AbortController();
      const counting = countAlive('o', k, { signal: controller.signal });
      controller.abort(reason);
      await expect(counting).rejects.toBe(reason);
    }
  });

  it('ends a long call, which meanwhile stalls nothing and disturbs no other', async () => {
    const [first, second] = [new AbortController(), new AbortController()];
    const long = await startLongCall(first.signal);
    const other = await startLongCall(second.signal);
    expect(long.progress).toBeGreaterThanOrEqual(0);
    expect(long.progress).toBeLessThan(1);
    expect(await inWorker()).toBe(5n);
    const scene = { id: -1, seed, rule: XORLIFE, k: 5n } as const;
    const view = { x: 0n, y: 0n, width: 3, height: 2, zoom: 0 };
    expect(await call('frame', { scene, view })).toHaveLength(6);

    const before = workers.size;
    first.abort();
    expect(await long.ending).toMatchObject({ name: 'AbortError' });
    await vi.waitUntil(() => workers.size === before - 1, { timeout: 60_000 });
    second.abort('still running');
    expect(await other.ending).toBe('still running');
    expect(await inWorker()).toBe(5n);
  });
});

describe('after a fault the next call works', () => {
  it('a killed worker', async () => {
    const { ending } = await startLongCall();
    await Promise.all([...workers].map((worker) => worker.terminate()));
    expect(await ending).toMatchObject({ name: 'OddgridError', code: 'engine-failed' });
    expect(await inWorker()).toBe(5n);
  });

  it('a trap', async () => {
    // (module (func (export "f") unreachable)), reached from the middle of a call.
    const bytes = '0061736d0100000001040160000003020100070501016600000a05010300000b';
    const { instance } = await WebAssembly.instantiate(Buffer.from(bytes, 'hex'));
    vi.spyOn(TextEncoder.prototype, 'encodeInto').mockImplementationOnce(
      instance.exports.f as never,
    );
    const [trapped, next] = [countAlive('o', 1), countAlive('o', 1)];
    await expect(trapped).rejects.toMatchObject({ code: 'engine-failed' });
    await expect(trapped).rejects.toThrow(/unreachable/);
    expect(await next).toBe(5n);
  });

  it("an exception that unwinds a worker's wasm", async () => {
    await expect(call('halve', {} as never)).rejects.toMatchObject({ code: 'engine-failed' });
    expect(await inWorker()).toBe(5n);
  });

  it.each(['1n', '2n ** 64n'])('exhausted memory, at K = %s', (k) => {
    const { stdout, stderr } = withLibrary(
      `await oddgrid.countAlive('o4095$4095bo!'.padEnd(3 << 20), ${k}).catch((error) => console.log(error.code));
       console.log(await oddgrid.countAlive('o', ${k}));`,
      ['--wasm-max-mem-pages=96'],
    );
    expect({ stdout, stderr }).toEqual({ stdout: 'out-of-memory\n5n\n', stderr: '' });
  });
});

describe('Node', () => {
  it('exits by itself after the last call, even an aborted one', () => {
    const result = withLibrary(`
      console.log(await oddgrid.countAlive('o', 2n ** 64n));
      const controller = new AbortController();
      const counting = oddgrid.countAlive('o', 3n ** 200000n, { signal: controller.signal });
      controller.abort();
      await counting.catch((error) => console.log(error.name));
      process.on('exit', () => console.log(process.getActiveResourcesInfo().includes('Timeout')));`);
    expect(result).toEqual({ status: 0, stdout: '5n\nAbortError\nfalse\n', stderr: '' });
  });
});

describe('ten thousand mixed calls', () => {
  it('leave the heaps flat', async () => {
    // The one worker that is left serves every call, since they come one at a time.
    await Promise.all([...workers].map((worker) => worker.terminate()));
    const [rows, a, b] = [noise(200, 60, 1), noise(6, 5, 2, 'X.'), noise(6, 5, 3, 'X.')];
    const typo = [...rows, '?'];
    let id = 0;
    const view = { x: -8n, y: -8n, width: 64, height: 48, zoom: 2 };
    const mix = [
      () => countAlive(rows, 987654321),
      () => countAlive(rows, '3^100'),
      () => countAlive(typo, 1).catch(() => {}),
      () => countAlive(rows, '9^9^9').catch(() => {}),
      () => countBlocks(rows, 1000, view),
      () => rewind(rows, 1),
      () => solveMines(a, b),
      () => fewestFlips(a, b),
      () => checkMines(a, b, typo),
      () => call('frame', { scene: { id: ++id, seed, rule: XORLIFE, k: 1000n }, view }),
    ];
    async function heapsAfter(rounds: number) {
      for (let round = 0; round < rounds; round++) for (const make of mix) await make();
      const heaps = ['caller', 'worker', 'drawing'] as const;
      return Promise.all(heaps.map((of) => call('heapBytes', { of })));
    }
    const warm = await heapsAfter(20);
    expect(await heapsAfter(1000)).toEqual(warm);
  });
});
