import type { ErrorCode } from './error.ts';
import type { OperationName, RequestOf, Scene } from './operations.ts';

/** A view's populations, each listed once: a message would copy a long one for every block. */
export interface BlockTable {
  values: bigint[];
  blocks: Uint32Array;
}

/** A scene that the worker already holds travels as its id alone. */
export type SceneReference = Scene | Pick<Scene, 'id'>;

export interface Task {
  name: OperationName;
  request: RequestOf<OperationName> | { scene: SceneReference };
  /** Holds the request's long texts. It is transferred, and comes back with the outcome. */
  parcel?: ArrayBuffer;
}

export interface Failure {
  code: ErrorCode;
  message: string;
  line?: number | undefined;
  column?: number | undefined;
}

/** A worker is sent the compiled module, and then one task at a time. */
export type ToWorker = WebAssembly.Module | Task;

export type Outcome = { reply: unknown } | { failure: Failure };

/** Every message but progress means that the worker is free. It lists the scenes that it holds. */
export type FromWorker =
  { progress: number } | { outcome?: Outcome; scenes: number[]; parcel?: ArrayBuffer };

type Fatal = 'engine-failed' | 'out-of-memory';

/** After these the module's memory can't be trusted, so it is replaced. */
export function isFatal(outcome: Outcome): outcome is { failure: Failure & { code: Fatal } } {
  if (!('failure' in outcome)) return false;
  return outcome.failure.code === 'engine-failed' || outcome.failure.code === 'out-of-memory';
}

export function failureFrom(cause: unknown): Failure {
  const detail = cause instanceof Error ? cause.message : String(cause);
  if (/out of memory|allocation failed|(could not|cannot) allocate/i.test(detail)) {
    return { code: 'out-of-memory', message: 'There is not enough memory for this.' };
  }
  return { code: 'engine-failed', message: `The engine stopped unexpectedly (${detail}).` };
}
