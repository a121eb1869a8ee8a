import packed from '#built/wasm.js';
import { startCore, type Core } from '../core.ts';
import { failureFrom, isFatal } from '../failures.ts';
import type { Outcome, Task } from '../protocol.ts';

let module: WebAssembly.Module | undefined;
let core: Promise<Core> | undefined;

export function compileInNode(): WebAssembly.Module {
  const { inflateSync } = process.getBuiltinModule('node:zlib');
  return (module ??= new WebAssembly.Module(inflateSync(Buffer.from(packed, 'base64'))));
}

/** Runs a task on Node's calling thread. It can be aborted only until it starts. */
export async function runInThread(task: Task, signal?: AbortSignal): Promise<Outcome> {
  let outcome: Outcome;
  try {
    const started = (core ??= startCore(compileInNode(), () => {}));
    const instance = await started;
    // A task that was ahead of this one has broken the instance.
    if (started !== core) return await runInThread(task, signal);
    outcome = signal?.aborted ? { reply: undefined } : instance.run(task);
  } catch (cause) {
    outcome = { failure: failureFrom(cause) };
  }
  if ('failure' in outcome && isFatal(outcome.failure)) core = undefined;
  signal?.throwIfAborted();
  return outcome;
}
