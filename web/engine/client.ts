import { platform } from '#platform';
import type { Call, CallOptions, OperationName, ReplyOf, RequestOf } from './operations.ts';
import { WorkerPool } from './pool.ts';
import { taskOf } from './protocol.ts';
import { replyFrom } from './reply.ts';
import { traitsOf } from './traits.ts';

// Drawing has a worker of its own, which keeps its scenes and never waits behind a solve.
const drawing = new WorkerPool(platform, 1);
const solving = new WorkerPool(platform, 3);

let isWarmedUp = false;

/**
 * Gets ready for a first count and a first picture, in this task or the next. A failure is left for
 * those to report.
 */
export function warmUp(when: 'now' | 'next' = 'now'): void {
  if (isWarmedUp) return;
  isWarmedUp = true;
  const start = () => [solving, drawing].forEach((pool) => pool.warmUp());
  if (when === 'now') start();
  else setTimeout(start);
}

/**
 * Runs an operation. It rejects with an `OddgridError`, with the signal's reason, or with what
 * `onProgress` threw. The request is copied when its turn comes, so leave it unchanged until
 * the call settles.
 */
export async function call<Name extends OperationName>(
  name: Name,
  request: RequestOf<Name>,
  options: CallOptions = {},
): Promise<ReplyOf<Name>> {
  options.signal?.throwIfAborted();
  const task = taskOf(name, request);
  const traits = traitsOf(task);
  const pool = traits.usesScene || traits.draws?.(task.request) ? drawing : solving;
  const outcome = await (platform.shortcut?.(task, options.signal) ?? pool.run(task, options));
  return replyFrom<Name>(outcome);
}

/** `call` with its options filled in. */
export const callWith =
  (options: CallOptions): Call =>
  (name, request) =>
    call(name, request, options);
