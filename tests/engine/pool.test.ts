import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Failure } from '../../web/engine/failures.ts';
import { WorkerPool } from '../../web/engine/pool.ts';
import type { FromWorker, Task } from '../../web/engine/protocol.ts';
import { emptyCells } from '../../web/model/cells.ts';

// The queue's rules, with pretend workers and a pretend clock. faults.test.ts has real ones.

interface Pretend {
  inbox: Task[];
  ended: boolean;
  say(message: FromWorker): void;
  die(failure: Failure): void;
}

let workers: Pretend[];

function poolOf(capacity: number): WorkerPool {
  workers = [];
  return new WorkerPool(
    {
      spawn(say, die) {
        const worker: Pretend = { inbox: [], ended: false, say, die };
        workers.push(worker);
        return {
          post: (message) => worker.inbox.push(message),
          hold() {},
          end: () => (worker.ended = true),
        };
      },
      later(action, ms) {
        const timer = setTimeout(action, ms);
        return () => clearTimeout(timer);
      },
    },
    capacity,
  );
}

async function started(index: number): Promise<Pretend> {
  await vi.advanceTimersByTimeAsync(0);
  workers[index]!.say({ module: undefined });
  return workers[index]!;
}

const task: Task = { name: 'readRule', request: { text: '' } };
const answer = (reply: unknown, scenes: number[] = []) => ({ outcome: { reply }, scenes });

function frameOf(id: number): Task {
  const scene = { id, seed: emptyCells(1, 1), rule: '', k: 0n };
  return { name: 'findLive', request: { scene, near: { x: 0n, y: 0n } } };
}

/** Starts a task, and gives the function that aborts it. */
function abortable(pool: WorkerPool, which: Task) {
  const controller = new AbortController();
  const outcome = pool.run(which, { signal: controller.signal });
  return () => {
    controller.abort('stop');
    return expect(outcome).rejects.toBe('stop');
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a pool', () => {
  it('starts workers as they are needed, up to its capacity', async () => {
    const pool = poolOf(2);
    const outcomes = [1, 2, 3].map(() => pool.run(task, {}));
    const first = await started(0);
    await vi.advanceTimersByTimeAsync(100);
    const second = await started(1);
    await vi.advanceTimersByTimeAsync(100);
    second.say(answer('b'));
    second.say(answer('c'));
    first.say(answer('a'));
    expect(await Promise.all(outcomes)).toEqual([{ reply: 'a' }, { reply: 'b' }, { reply: 'c' }]);
    expect(workers).toHaveLength(2);
  });

  it.each([
    [4, 1],
    [20, 2],
  ])('gives %d tasks of 10 ms each %d workers', async (length, wanted) => {
    const pool = poolOf(2);
    const outcomes = Array.from({ length }, () => pool.run(task, {}));
    // Waiting for the first worker is no reason for a second.
    await vi.advanceTimersByTimeAsync(500);
    const worker = await started(0);
    for (const reply of outcomes.keys()) {
      await vi.advanceTimersByTimeAsync(10);
      worker.say(answer(reply));
    }
    await vi.advanceTimersByTimeAsync(500);
    expect(await outcomes.at(-1)).toEqual({ reply: length - 1 });
    expect(workers).toHaveLength(wanted);
  });

  it('ends a worker that has been idle for a while, and never a busy one', async () => {
    const pool = poolOf(1);
    void pool.run(task, {});
    const worker = await started(0);
    await vi.advanceTimersByTimeAsync(600_000);
    expect(worker.ended).toBe(false);
    worker.say(answer(0));
    await vi.advanceTimersByTimeAsync(60_000);
    expect(worker.ended).toBe(true);
  });

  it('never sends a task that was aborted in the queue', async () => {
    await abortable(poolOf(1), task)();
    expect((await started(0)).inbox).not.toContain(task);
  });

  it('keeps a worker whose aborted task ends soon', async () => {
    const pool = poolOf(1);
    const abort = abortable(pool, task);
    const worker = await started(0);
    await abort();
    const next = pool.run(task, {});
    worker.say(answer('stale'));
    await vi.advanceTimersByTimeAsync(1000);
    worker.say(answer('fresh'));
    expect([await next, worker.ended]).toEqual([{ reply: 'fresh' }, false]);
  });

  it('lets an aborted frame finish only while its scene is still wanted', async () => {
    const pool = poolOf(1);
    const [abortFirst, abortSecond] = [abortable(pool, frameOf(1)), abortable(pool, frameOf(1))];
    const worker = await started(0);
    await abortFirst();
    await vi.advanceTimersByTimeAsync(1000);
    expect(worker.ended).toBe(false);
    await abortSecond();
    const next = pool.run(frameOf(2), {});
    await vi.advanceTimersByTimeAsync(100);
    expect(worker.ended).toBe(true);
    worker.say(answer('stale'));
    (await started(1)).say(answer('fresh'));
    expect(await next).toEqual({ reply: 'fresh' });
  });

  it('sends a seed only to a worker that lacks it', async () => {
    const pool = poolOf(1);
    for (const id of [1, 1, 2]) void pool.run(frameOf(id), {});
    const worker = await started(0);
    worker.say(answer(0, [1]));
    worker.say(answer(0, [1]));
    const short = { name: 'findLive', request: { scene: { id: 1 }, near: { x: 0n, y: 0n } } };
    expect(worker.inbox).toEqual([frameOf(1), short, frameOf(2)]);
  });

  it('warms up one worker, which takes the first task', async () => {
    const pool = poolOf(3);
    pool.warmUp();
    pool.warmUp();
    const worker = await started(0);
    const outcome = pool.run(task, {});
    worker.say(answer('yes'));
    expect(await outcome).toEqual({ reply: 'yes' });
    expect(workers).toHaveLength(1);
  });

  it("fails its whole queue when a worker can't start, and tries again later", async () => {
    const pool = poolOf(3);
    const outcomes = [pool.run(task, {}), pool.run(task, {})];
    await vi.advanceTimersByTimeAsync(0);
    const failure: Failure = { code: 'blocked', said: { id: 'engine.outOfMemory' } };
    workers[0]!.die(failure);
    expect(await Promise.all(outcomes)).toEqual([{ failure }, { failure }]);
    const later = pool.run(task, {});
    (await started(1)).say(answer('yes'));
    expect(await later).toEqual({ reply: 'yes' });
  });
});
