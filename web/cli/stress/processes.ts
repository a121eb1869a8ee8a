import { spawn, spawnSync } from 'node:child_process';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { message } from '../../messages/index.ts';
import { ENDING_SIGNALS } from '../address-space.ts';
import { causeOf, fs, UsageError } from '../io.ts';
import { straysOf } from './strays.ts';

export interface Run {
  /** `flooded` means that it was stopped for writing too much. */
  end: 'exited' | 'timedOut' | 'flooded';
  /** The exit code, or the name of the signal that ended it. */
  status: number | NodeJS.Signals;
  ms: number;
  output: Buffer;
  /** The start of what it wrote to standard error, and the end. */
  log: string;
}

interface Terms {
  input?: string;
  limitMs: number;
  env?: NodeJS.ProcessEnv;
}

/** The longest right output is 1 MB. Debugging lines on standard error get more room. */
const MAX_OUTPUT_BYTES = 16 << 20;
const MAX_LOG_BYTES = 256 << 20;
const KEPT_LOG_BYTES = 32 << 10;
const WATCH_MS = 20;

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

const sizeOf = (descriptor: number) => fs.fstatSync(descriptor).size;

function readPart(descriptor: number, start: number, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(sizeOf(descriptor) - start, most));
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
}

/** A compiler's first words matter most, and a crashing program's last. */
function readEnds(descriptor: number): string {
  if (sizeOf(descriptor) === 0) return '';
  const head = readPart(descriptor, 0, KEPT_LOG_BYTES);
  const tailStart = Math.max(head.length, sizeOf(descriptor) - KEPT_LOG_BYTES);
  return Buffer.concat([head, readPart(descriptor, tailStart, KEPT_LOG_BYTES)]).toString();
}

/** A temporary folder, and the programs that run there. All are gone however this process exits. */
export class Processes {
  readonly folder: string;
  /** Copied once: every read of `process.env` goes to the system. */
  readonly #env = { ...process.env };
  /** Streams are files, as on a judge. Node's pipes are sockets, where `/dev/stdin` can't be opened. */
  readonly #files: { feed: number; output: number; log: number };
  #running: number | undefined;

  constructor() {
    for (const signal of ENDING_SIGNALS) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    try {
      this.folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'oddgrid-stress-')));
    } catch (error) {
      throw new UsageError(
        message('command.cannotWrite', { name: tmpdir(), cause: causeOf(error) }),
      );
    }
    process.on('exit', () => {
      this.#stop();
      fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    });
    const open = (name: string, mode: string) => fs.openSync(join(this.folder, name), mode);
    this.#files = {
      feed: open('stdin', 'w'),
      output: open('stdout', 'a+'),
      log: open('stderr', 'a+'),
    };
  }

  /** Ends the running program, its process group, and whatever has left that group. */
  #stop(): void {
    const pid = this.#running;
    if (process.platform === 'win32') {
      if (pid) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      return;
    }
    const strays = straysOf(pid, this.folder);
    if (pid) kill(-pid);
    strays.forEach(kill);
  }

  /** Making three files anew would cost a tenth as much as starting a small program. */
  #resetStreams(input: string): [number, number, number] {
    const { feed, output, log } = this.#files;
    fs.ftruncateSync(feed, fs.writeSync(feed, input, 0, 'latin1'));
    for (const file of [output, log]) if (sizeOf(file) > 0) fs.ftruncateSync(file);
    return [fs.openSync(join(this.folder, 'stdin'), 'r'), output, log];
  }

  /** Rejects with the system's error if the program can't be started. */
  async run([program, ...words]: string[], { input = '', limitMs, env }: Terms): Promise<Run> {
    const stdio = this.#resetStreams(input);
    const [, output, log] = stdio;
    const hasFlooded = () => sizeOf(output) > MAX_OUTPUT_BYTES || sizeOf(log) > MAX_LOG_BYTES;
    let end: Run['end'] = 'exited';
    let watch;
    try {
      const start = performance.now();
      const detached = process.platform !== 'win32';
      const child = spawn(program!, words, { stdio, detached, env: env ?? this.#env });
      this.#running = child.pid;
      watch = setInterval(() => {
        if (hasFlooded()) end = 'flooded';
        else if (performance.now() - start > limitMs) end = 'timedOut';
        if (end !== 'exited') this.#stop();
      }, WATCH_MS);
      const status = await new Promise<Run['status']>((resolve, reject) => {
        child.on('error', reject).on('exit', (code, signal) => resolve(code ?? signal!));
      });
      const ms = performance.now() - start;
      if (detached) kill(-child.pid!);
      if (hasFlooded()) end = 'flooded';
      else if (ms > limitMs) end = 'timedOut';
      return { end, status, ms, output: readPart(output, 0, MAX_OUTPUT_BYTES), log: readEnds(log) };
    } finally {
      clearInterval(watch);
      this.#running = undefined;
      fs.closeSync(stdio[0]);
    }
  }
}
