import type { Dialect } from '../../../judge/sources/dialects.ts';
import type { Built } from '../../../judge/sources/topcoder.ts';
import type { Message } from '../../../messages/index.ts';

/** One press of Run. `signal` ends all that it started. */
export interface Task {
  signal: AbortSignal;
  /** `done` is from 0 to 1, where that is known. */
  onProgress: (step: Message, done?: number) => void;
}

export interface Build extends Built {
  /** Another build of the same source, which may explain a failure or overturn it. */
  secondOpinion?: () => Promise<SecondOpinion>;
}

export interface SecondOpinion {
  /** Its runs have a `sign` where they can tell what went wrong. */
  checked?: Built;
  /** A build that is more like a judge's, for when `checked` passes. */
  fairer?: () => Promise<Build>;
  /** Why the failure may be the browser's. */
  doubt?: Message;
}

/** How one language runs in the browser. */
export interface Toolchain {
  dialect: Dialect;
  /** How many times slower than natively, on the same device. */
  slowdown: number;
  /** `method` is a TopCoder class's, which needs a driver. Rejects with a `BuildError`. */
  build(text: string, method: string | undefined, task: Task): Promise<Build>;
}
