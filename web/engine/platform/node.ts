import source from '#built/worker.js';
import { failureFrom } from '../failures.ts';
import type { Task } from '../protocol.ts';
import { traitsOf } from '../traits.ts';
import { compileInNode, runInThread } from './in-thread.ts';
import type { Platform } from './platform.ts';

/** Enough for the largest seed as plain rows. */
const BRIEF_INPUT_SIZE = 17 << 20;

// Node's port has all that the worker asks of a browser's `self`.
const PRELUDE = "globalThis.self = process.getBuiltinModule('node:worker_threads').parentPort;";

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((total: number, part) => total + sizeOf(part), 0);
}

/** Work that is linear in a modest input: handing it to a worker would cost as much as doing it. */
const isBrief = (task: Task) =>
  traitsOf(task).isLinear?.(task.request) && sizeOf(task.request) <= BRIEF_INPUT_SIZE;

export const platform: Platform = {
  spawn(onMessage, onDeath) {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const module = compileInNode();
    // The caller's flags, such as a loader or --input-type, are not meant for this script.
    const worker = new Worker(PRELUDE + source, { eval: true, execArgv: [] });
    worker.postMessage(module);
    worker.on('message', onMessage);
    worker.on('error', (cause) => onDeath(failureFrom(cause)));
    worker.on('exit', () => onDeath({ code: 'engine-failed', said: { id: 'engine.workerEnded' } }));
    return {
      post: (task, transfer) => worker.postMessage(task, transfer),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  },

  later(action, ms) {
    const timer = setTimeout(action, ms).unref();
    return () => clearTimeout(timer);
  },

  shortcut: (task, signal) => (isBrief(task) ? runInThread(task, signal) : undefined),
};
