import type { Failure } from '../failures.ts';
import type { FromWorker, Outcome, Task } from '../protocol.ts';

export interface Thread {
  post(task: Task, transfer: ArrayBuffer[]): void;
  /** Whether the thread keeps a Node process from exiting. */
  hold(busy: boolean): void;
  end(): void;
}

/** All that differs between browsers and Node. package.json picks one as `#platform`. */
export interface Platform {
  /** Starts a worker with the module. If it knows why it can't, it tells `onDeath` at once. */
  spawn(
    onMessage: (message: FromWorker) => void,
    onDeath: (failure: Failure) => void,
  ): Thread | undefined;
  /** A timer that keeps no process from exiting. Gives the function that cancels it. */
  later(action: () => void, ms: number): () => void;
  /** Runs a task on this thread, if it is sure to be brief and this thread may be kept waiting. */
  shortcut?(task: Task, signal: AbortSignal | undefined): Promise<Outcome> | undefined;
}
