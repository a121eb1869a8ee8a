import type { Run } from '../../../judge/runner.ts';

/** A compiler's files, gzipped, by name. */
export type Files = Record<string, ArrayBuffer>;

/** What a worker says before its reply. A program that is stopped at its time limit gives none. */
export type Note = { started: true } | { log: string };

export type FromWorker = { note: Note } | { reply: unknown } | { error: string };

/** A runner's first reply has the errors of a source that can't start, as a C compiler writes them. */
export type Refusal = string | undefined;

export interface Outcome extends Run {
  /** The worker is not fit for another run. */
  isSpent: boolean;
}

export interface Compilation {
  words: string[];
  files: Record<string, string>;
}

export interface Compiled {
  program: Uint8Array<ArrayBuffer> | undefined;
  log: string;
}
