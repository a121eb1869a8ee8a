import type { Message as RawMessage, Refusal } from '#built/glue.js';
import type { Message, MessageId } from '../messages/index.ts';
import type { ErrorCode } from './error.ts';

/** An `OddgridError` as plain data, so that it can leave a worker. */
export interface Failure {
  code: ErrorCode;
  said: Message;
  line?: number | undefined;
  column?: number | undefined;
}

/** The module's own error, thrown to the edge of the operation that met it. */
export class Refused extends Error {
  readonly failure: Failure;

  constructor(refusal: Refusal) {
    super();
    const { code, line, column } = refusal;
    const place = { line: line || undefined, column: column || undefined };
    this.failure = { code: code as ErrorCode, said: reasonOf(refusal), ...place };
  }
}

export function messageOf({ id, numbers, parts, quote }: RawMessage): Message {
  const values = {
    ...Object.fromEntries(numbers.map(({ name, value }) => [name, value])),
    ...Object.fromEntries(parts.map((part) => [part.name, { id: part.id as MessageId }])),
  };
  return { id: id as MessageId, values: quote ? { ...values, text: quote } : values };
}

/** A refusal's message, with its place. */
export function reasonOf({ message, line, column, within }: Refusal): Message {
  let said = messageOf(message);
  const values = { line: String(line), column: String(column), cause: said };
  // A value such as K seldom has a second line, and its start needs no naming.
  if (line > (within === 'value' ? 1 : 0)) said = { id: 'read.atLine', values };
  else if (column > 1) said = { id: 'read.atColumn', values };
  const isInMap = within === 'A' || within === 'B';
  return isInMap ? { id: 'read.inMap', values: { name: within, cause: said } } : said;
}

export function failureFrom(cause: unknown): Failure {
  if (cause instanceof Refused) return cause.failure;
  const detail = cause instanceof Error ? cause.message : String(cause);
  if (/out of memory|allocation failed|(could not|cannot) allocate/i.test(detail)) {
    return { code: 'out-of-memory', said: { id: 'engine.outOfMemory' } };
  }
  return { code: 'engine-failed', said: { id: 'engine.stopped', values: { detail } } };
}

/** After these the module's memory can't be trusted, so it is replaced. */
export const isFatal = ({ code }: { code: ErrorCode }): boolean =>
  code === 'engine-failed' || code === 'out-of-memory';
