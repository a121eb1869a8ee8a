import type { Message } from '../messages/index.ts';
import type { ErrorCode } from './error.ts';
import type { OperationName } from './operations.ts';

export interface Task {
  name: OperationName;
  /** A scene that the worker already holds travels as its id alone. */
  request: Record<string, unknown>;
  /** Holds the request's long texts. It is transferred, and comes back with the outcome. */
  textBuffer?: ArrayBuffer;
}

export const taskOf = (name: OperationName, request: object) => ({ name, request }) as Task;

export interface Failure {
  code: ErrorCode;
  said: Message;
  line?: number | undefined;
  column?: number | undefined;
}

/** A worker of this name unpacks the module itself. Any other is sent it, before its first task. */
export const UNPACKER = 'oddgrid unpacker';

/** A worker is sent one task at a time. */
export type ToWorker = WebAssembly.Module | Task;

export type Outcome = { reply: unknown } | { failure: Failure };

export type FromWorker =
  /** It has started, and is free. An unpacker shares its module. */
  | { module: WebAssembly.Module | undefined }
  /** It could not start. */
  | { unable: Failure }
  | { progress: number }
  /** It is free again, and holds these scenes. */
  | { outcome: Outcome; scenes: number[]; textBuffer?: ArrayBuffer };

/** After these the module's memory can't be trusted, so it is replaced. */
export function isFatal({ code }: { code: ErrorCode }): boolean {
  return code === 'engine-failed' || code === 'out-of-memory';
}

export function failureFrom(cause: unknown): Failure {
  const detail = cause instanceof Error ? cause.message : String(cause);
  if (/out of memory|allocation failed|(could not|cannot) allocate/i.test(detail)) {
    return { code: 'out-of-memory', said: { id: 'engine.outOfMemory' } };
  }
  return { code: 'engine-failed', said: { id: 'engine.stopped', holes: { detail } } };
}
