import type { Failure, FromWorker, Outcome, Task, ToWorker } from '../protocol.ts';

export interface Thread {
  post(message: ToWorker, transfer: ArrayBuffer[]): void;
  /** Whether the thread keeps a Node process from exiting. */
  hold(busy: boolean): void;
  end(): void;
}

/** All that differs between browsers and Node. package.json picks one as `#platform`. */
export interface Platform {
  /** Rejects with an `OddgridError` when the cause is known. */
  compile(): Promise<WebAssembly.Module>;
  spawn(onMessage: (message: FromWorker) => void, onDeath: (failure: Failure) => void): Thread;
  /** A timer that keeps no process from exiting. Gives the function that cancels it. */
  later(action: () => void, ms: number): () => void;
  /** Runs a task on this thread, if it is sure to be brief and this thread may be kept waiting. */
  shortcut?(task: Task, signal: AbortSignal | undefined): Promise<Outcome> | undefined;
}
