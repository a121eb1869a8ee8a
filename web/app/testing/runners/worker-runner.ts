import type { Run, Runner } from '../../../judge/runner.ts';
import type { Outcome, Refusal } from './protocol.ts';
import { Sandbox } from './sandbox.ts';

/** For a worker to get to the program's first line. It only catches a hang. */
const START_LIMIT_MS = 120_000;

/** Runs a solution in a sandbox, and opens another whenever one is spent. It lasts until `signal`. */
export class WorkerRunner implements Runner {
  readonly #script: string;
  readonly #program: unknown;
  readonly #signal: AbortSignal;
  #sandbox: Sandbox | undefined;

  /** `program` is the first thing that the worker's `script` is told. */
  constructor(script: string, program: unknown, signal: AbortSignal) {
    this.#script = script;
    this.#program = program;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#sandbox?.close());
  }

  start(): Promise<Refusal> {
    this.#sandbox = new Sandbox(this.#script);
    return this.#sandbox.ask(this.#program, this.#signal);
  }

  async run(input: string, limitMs: number): Promise<Run> {
    if (!this.#sandbox?.isOpen) await this.start();
    this.#signal.throwIfAborted();
    const sandbox = this.#sandbox!;
    const running = new AbortController();
    const stop = () => running.abort();
    this.#signal.addEventListener('abort', stop, { signal: running.signal });
    let timer = setTimeout(stop, START_LIMIT_MS);
    let log = '';
    try {
      const { isSpent, ...run } = await sandbox.ask<Outcome>(input, running.signal, (note) => {
        if ('log' in note) return void (log = note.log);
        clearTimeout(timer);
        timer = setTimeout(stop, limitMs);
      });
      if (isSpent) sandbox.close();
      return run;
    } catch (error) {
      if (this.#signal.aborted || !running.signal.aborted) throw error;
      return { fault: { kind: 'time' }, ms: limitMs, output: new Uint8Array(), log };
    } finally {
      clearTimeout(timer);
      stop();
    }
  }
}
