import {
  KEPT_LOG_BYTES,
  MAX_LOG_BYTES,
  MAX_OUTPUT_BYTES,
  type Fault,
  type Run,
} from '../../../../judge/runner.ts';
import { message } from '../../../../messages/index.ts';
import type { Outcome } from '../protocol.ts';
import type { Post } from './serve.ts';

/** Standard output or error, or a file by its name. */
export type Stream = 1 | 2 | string;

/** Bytes that are written a few at a time. */
class Pile {
  #room = new Uint8Array(256);
  length = 0;

  get bytes(): Uint8Array {
    return this.#room.slice(0, this.length);
  }

  add(bytes: Uint8Array): void {
    const length = this.length + bytes.length;
    if (length > this.#room.length) {
      const room = new Uint8Array(2 * length);
      room.set(this.#room);
      this.#room = room;
    }
    this.#room.set(bytes, this.length);
    this.length = length;
  }

  /** Keeps `count` bytes of each end. */
  dropMiddle(count: number): void {
    if (this.length <= 2 * count) return;
    this.#room.copyWithin(count, this.length - count, this.length);
    this.length = 2 * count;
  }
}

/** What one run writes. Making it starts the run's clock. */
export class Streams {
  readonly #post: Post;
  readonly #start = performance.now();
  readonly #printed = new Pile();
  /** A program that prints nothing may have written its answer to a file, as `freopen` does. */
  readonly #filed = new Pile();
  readonly #log = new Pile();
  #logBytes = 0;
  #logWrites = 0;

  constructor(post: Post) {
    this.#post = post;
    post({ note: { started: true } });
  }

  write(stream: Stream, bytes: Uint8Array): void {
    if (stream === 1) this.#printed.add(bytes);
    else if (stream !== 2 && /out|ans/i.test(stream)) this.#filed.add(bytes);
    else this.#addToLog(bytes);
    const length = this.#printed.length + this.#filed.length;
    if (length <= MAX_OUTPUT_BYTES && this.#logBytes <= MAX_LOG_BYTES) return;
    // The program may catch the error, so the page is told at once.
    this.#post({ reply: this.outcome({ fault: { kind: 'endless' } }, true) });
    throw new Error('The output is too long.');
  }

  outcome(ending: Pick<Run, 'fault' | 'sign'>, isSpent = false): Outcome {
    const output = (this.#printed.length ? this.#printed : this.#filed).bytes;
    return {
      ...ending,
      ms: performance.now() - this.#start,
      output,
      log: this.#logText(),
      isSpent,
    };
  }

  #addToLog(bytes: Uint8Array): void {
    this.#logBytes += bytes.length;
    this.#log.add(bytes);
    if (this.#log.length > 4 * KEPT_LOG_BYTES) this.#log.dropMiddle(KEPT_LOG_BYTES);
    // For a program that never ends, and ever more seldom.
    const count = ++this.#logWrites;
    if (count < 16 || !(count & (count - 1))) this.#post({ note: { log: this.#logText() } });
  }

  #logText(): string {
    return new TextDecoder().decode(this.#log.bytes);
  }
}

export const exitFault = (code: number): Fault | undefined =>
  code ? { kind: 'crash', reason: message('stress.exitCode', { code: String(code) }) } : undefined;

export const lacking = (name: string): Fault => ({
  kind: 'unsupported',
  reason: message('run.lacks', { name }),
});

export const TOO_DEEP: Fault = { kind: 'unsupported', reason: message('run.tooDeep') };

/** Each engine has its own words for it. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);
