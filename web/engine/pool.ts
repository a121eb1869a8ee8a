import { onAbort } from './abort.ts';
import type { CallOptions } from './operations.ts';
import { withTextBuffer } from './text-buffer.ts';
import { sceneOf } from './traits.ts';
import type { Platform, Thread } from './platform/platform.ts';
import { failureFrom, isFatal, type Failure } from './failures.ts';
import type { FromWorker, Outcome, Task } from './protocol.ts';

/** Most tasks end sooner than a new worker would start, abandoned ones too. */
const GRACE_MS = 50;
const IDLE_MS = 30_000;

/** A task, and the caller who waits for it. */
interface Job {
  task: Task;
  report(progress: number): void;
  finish(outcome: Outcome): void;
}

interface Runner {
  thread?: Thread | undefined;
  ready: boolean;
  job?: Job | undefined;
  scenes: number[];
  spareTextBuffer?: ArrayBuffer;
  cancelTimer?: () => void;
}

const sceneIdOf = (task: Task) => sceneOf(task)?.id;

/** A queue of tasks, and the workers that serve it. They start on demand and end when idle. */
export class WorkerPool {
  readonly #platform: Pick<Platform, 'spawn' | 'later'>;
  readonly #capacity: number;
  readonly #queue = new Set<Job>();
  readonly #runners = new Set<Runner>();
  #cancelGrowth: (() => void) | undefined;

  constructor(platform: Pick<Platform, 'spawn' | 'later'>, capacity: number) {
    this.#platform = platform;
    this.#capacity = capacity;
  }

  /** Rejects only with the signal's reason, or with what `onProgress` threw. */
  run(task: Task, { signal, onProgress }: CallOptions): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      let listener = onProgress;
      const giveUp = (reason: Error) => {
        stopWaiting?.();
        listener = undefined;
        reject(reason);
        this.#queue.delete(job);
        for (const runner of this.#runners) if (runner.job === job) this.#abandon(runner, job);
      };
      const stopWaiting = signal && onAbort(signal, () => giveUp(signal.reason as Error));
      const job: Job = {
        task,
        // Inside a promise, a throw and an async listener's rejection are caught alike.
        report: (progress) => void new Promise((done) => done(listener?.(progress))).catch(giveUp),
        finish(outcome) {
          stopWaiting?.();
          resolve(outcome);
        },
      };
      this.#queue.add(job);
      this.#dispatch();
    });
  }

  /** Starts a first worker ahead of the first task. */
  warmUp(): void {
    if (this.#runners.size === 0) this.#start();
  }

  #dispatch(): void {
    for (const job of this.#queue) {
      const free = [...this.#runners].find((runner) => runner.ready && !runner.job);
      if (!free) break;
      this.#queue.delete(job);
      this.#send(free, job);
    }
    if (this.#needsWorker && this.#runners.size === 0) this.#start();
    if (this.#needsWorker) {
      this.#cancelGrowth ??= this.#platform.later(() => this.#grow(), GRACE_MS);
    } else {
      this.#cancelGrowth?.();
      this.#cancelGrowth = undefined;
    }
  }

  /** Whether tasks are waiting, and there is room for a worker, and none is on its way. */
  get #needsWorker(): boolean {
    const runners = [...this.#runners];
    const hasRoom = runners.length < this.#capacity;
    return this.#queue.size > 0 && hasRoom && runners.every(({ ready }) => ready);
  }

  /** The queue has lasted through the grace. */
  #grow(): void {
    this.#cancelGrowth = undefined;
    if (this.#needsWorker) this.#start();
  }

  #start(): void {
    const runner: Runner = { ready: false, scenes: [] };
    this.#runners.add(runner);
    try {
      runner.thread = this.#platform.spawn(
        (message) => this.#hear(runner, message),
        (failure) => this.#end(runner, failure),
      );
    } catch (cause) {
      this.#end(runner, failureFrom(cause));
    }
  }

  #send(runner: Runner, job: Job): void {
    const { name, request } = job.task;
    const id = sceneIdOf(job.task);
    const held = id !== undefined && runner.scenes.includes(id);
    try {
      const task = held
        ? { name, request: { ...request, scene: { id } } }
        : withTextBuffer(job.task, runner.spareTextBuffer);
      runner.thread!.post(task, task.textBuffer ? [task.textBuffer] : []);
    } catch (cause) {
      job.finish({ failure: failureFrom(cause) });
      return;
    }
    runner.cancelTimer?.();
    runner.thread!.hold(true);
    runner.job = job;
  }

  #hear(runner: Runner, message: FromWorker): void {
    if (!this.#runners.has(runner)) return;
    if ('progress' in message) return runner.job?.report(message.progress);
    if ('unable' in message) return this.#end(runner, message.unable);
    if ('module' in message) return this.#free(runner, []);
    const { outcome, scenes, textBuffer } = message;
    if (textBuffer) runner.spareTextBuffer = textBuffer;
    if ('failure' in outcome && isFatal(outcome.failure)) return this.#end(runner, outcome.failure);
    runner.job?.finish(outcome);
    this.#free(runner, scenes);
  }

  #free(runner: Runner, scenes: number[]): void {
    Object.assign(runner, { ready: true, job: undefined, scenes });
    runner.thread!.hold(false);
    this.#after(runner, IDLE_MS, () => this.#end(runner));
    this.#dispatch();
  }

  /** A busy worker can't hear a message, so the only way to stop it is to end it. */
  #abandon(runner: Runner, job: Job): void {
    const id = sceneIdOf(job.task);
    this.#after(runner, GRACE_MS, () => {
      // Panning drops frame after frame of one scene: what this one derives serves the next.
      const wanted =
        id !== undefined && [...this.#queue].some(({ task }) => sceneIdOf(task) === id);
      if (wanted) this.#abandon(runner, job);
      else this.#end(runner);
    });
  }

  #after(runner: Runner, ms: number, action: () => void): void {
    runner.cancelTimer?.();
    runner.cancelTimer = this.#platform.later(action, ms);
  }

  #end(runner: Runner, failure?: Failure): void {
    if (!this.#runners.delete(runner)) return;
    runner.cancelTimer?.();
    runner.thread?.end();
    if (failure) runner.job?.finish({ failure });
    if (failure && !runner.ready) {
      // Trying again at once would never end. The other workers, if any, take the queue.
      if (this.#runners.size > 0) return;
      for (const job of this.#queue) job.finish({ failure });
      this.#queue.clear();
    }
    this.#dispatch();
  }
}
