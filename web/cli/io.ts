import { OddgridError } from '../engine/error.ts';
import { message, type Message } from '../messages/index.ts';
import { MAX_INPUT_BYTES } from '../model/limits.ts';

// An import would load every lazy part of the module, and this program starts thousands of times.
export const fs = process.getBuiltinModule('node:fs');

/** A fault in how the command was called, or in reaching a file. */
export class UsageError extends Error {
  readonly said: Message;

  constructor(said: Message) {
    super(said.id);
    this.said = said;
  }
}

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

const CAUSES: Record<string, Message> = {
  ENOENT: message('command.noSuchFile'),
  EISDIR: message('command.isDirectory'),
  ENOTDIR: message('command.notDirectory'),
  EACCES: message('command.denied'),
  ENOSPC: message('command.diskFull'),
};

/** Why the system refused, for a `{cause}` placeholder. */
export const causeOf = (error: unknown) => CAUSES[codeOf(error) ?? ''] ?? (error as Error).message;

/** A pipe that another program made non-blocking fails instead of waiting. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Null past the limit, which a file's size shows at once and a pipe only as it flows. */
function readAll(descriptor: number): Uint8Array | null {
  if (fs.fstatSync(descriptor).size > MAX_INPUT_BYTES) return null;
  // Pages that are never written cost nothing.
  const bytes = Buffer.allocUnsafeSlow(MAX_INPUT_BYTES + 1);
  let size = 0;
  while (size <= MAX_INPUT_BYTES) {
    const count = patiently(() => fs.readSync(descriptor, bytes, size, bytes.length - size, null));
    if (count === 0) return bytes.subarray(0, size);
    size += count;
  }
  return null;
}

export function readInput(path = '-'): Uint8Array {
  const name = path === '-' ? message('command.standardInput') : path;
  let bytes;
  try {
    bytes = readAll(path === '-' ? 0 : fs.openSync(path, 'r'));
  } catch (error) {
    throw new UsageError(message('command.cannotRead', { name, cause: causeOf(error) }));
  }
  if (bytes) return bytes;
  throw new OddgridError('limit', message('command.tooLong', { name }));
}

/** Runs a step that writes at `name`, and says so if the system refuses it. */
export function writing<Result>(name: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new UsageError(message('command.cannotWrite', { name, cause: causeOf(error) }));
  }
}

/** A write that fails leaves no half of a file, and spoils none that was there. */
export function writeFile(path: string, content: string | Uint8Array): void {
  writing(path, () => {
    const there = fs.lstatSync(path, { throwIfNoEntry: false });
    // A device, a pipe or a link must stay what it is.
    if (there && !there.isFile()) return fs.writeFileSync(path, content);
    if (there) fs.accessSync(path, fs.constants.W_OK);
    const draft = `${path}.${process.pid}.tmp`;
    try {
      fs.writeFileSync(draft, content, { mode: there?.mode });
      fs.renameSync(draft, path);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    done += patiently(() => fs.writeSync(descriptor, bytes, done));
  }
}

/** Gives whether anyone still reads. */
export function printMore(text: string): boolean {
  try {
    writeAll(1, text);
    return true;
  } catch (error) {
    // A reader such as `head` has all that it wants.
    if (codeOf(error) === 'EPIPE') return false;
    throw new UsageError(message('command.cannotPrint', { cause: causeOf(error) }));
  }
}

export function print(text: string): void {
  printMore(text);
}

/** Control characters quoted from a file or a program must not drive the terminal. */
export const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');

/** A line on standard error. */
export function remark(line: string): void {
  try {
    writeAll(2, `${printable(line)}\n`);
  } catch {
    // There is nowhere left to report it, and the exit code still tells the outcome.
  }
}
