import type { Failure } from './failures.ts';
import type { OperationName } from './operations.ts';

export interface Task {
  name: OperationName;
  /** A scene that the worker already holds travels as its id alone. */
  request: Record<string, unknown>;
  /** Holds the request's long texts. It is transferred, and comes back with the outcome. */
  textBuffer?: ArrayBuffer;
}

export const taskOf = (name: OperationName, request: object) => ({ name, request }) as Task;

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
