import { learn, translator, type Message } from '../messages/index.ts';
import { ENGINE } from '../messages/sections/engine.ts';

learn(ENGINE);

/** Stable names for what went wrong; docs/library.md explains each. */
export type ErrorCode =
  | 'bad-pattern'
  | 'bad-rule'
  | 'not-odd-rule'
  | 'bad-k'
  | 'bad-map'
  | 'bad-argument'
  | 'bad-link'
  | 'newer-link'
  | 'ambiguous'
  | 'unsupported-format'
  | 'limit'
  | 'blocked'
  | 'out-of-memory'
  | 'engine-failed';

export class OddgridError extends Error {
  override readonly name = 'OddgridError';
  readonly code: ErrorCode;
  /** Where the cause is in the text, counted from 1. The message names the place too. */
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** @internal The message as data, to be said in the reader's language. */
  readonly said: Message | undefined;

  constructor(code: ErrorCode, message: string | Message, line?: number, column?: number) {
    super(typeof message === 'string' ? message : translator()(message));
    if (typeof message !== 'string') this.said = message;
    this.code = code;
    this.line = line;
    this.column = column;
  }
}
