import type { Message } from '../messages/index.ts';

/** The longest right output is 1 MB. Debugging lines on standard error get more room. */
export const MAX_OUTPUT_BYTES = 16 << 20;
export const MAX_LOG_BYTES = 256 << 20;
/** Of each end of standard error. */
export const KEPT_LOG_BYTES = 32 << 10;

export const TIME_LIMIT_MS = 2000;
/** The most that any judge of these problems allows. */
export const MEMORY_LIMIT_MB = 1024;

export interface Fault {
  /** `unsupported` may be the runner's fault, and says nothing against the solution. */
  kind: 'crash' | 'time' | 'endless' | 'memory' | 'unsupported';
  /** None for a limit, which speaks for itself. */
  reason?: Message;
}

export interface Run {
  /** None when the program ended well, whatever it printed. */
  fault?: Fault | undefined;
  ms: number;
  output: Uint8Array;
  /** The start of what it wrote to standard error, and the end. */
  log: string;
  /** What was seen that would explain a failure. It fails no run by itself. */
  sign?: Message | undefined;
}

/** A solution that is ready to run: as a process, or in a worker. */
export interface Runner {
  run(input: string, limitMs: number): Promise<Run>;
}

/** A source that gives no runner. */
export class BuildError extends Error {
  readonly kind: 'compile' | 'unsupported';
  readonly said: Message;
  /** The compiler's own words. */
  readonly log: string;

  constructor(kind: BuildError['kind'], said: Message, log = '') {
    super(said.id);
    this.kind = kind;
    this.said = said;
    this.log = log;
  }
}
