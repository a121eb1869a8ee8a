import { spawn, spawnSync } from 'node:child_process';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEPT_LOG_BYTES, MAX_LOG_BYTES, MAX_OUTPUT_BYTES } from '../../judge/runner.ts';
import { ENDING_SIGNALS } from '../address-space.ts';
import { fs, writing } from '../io.ts';
import { watchMemory } from './memory.ts';
import { straysOf } from './strays.ts';

export const IS_WINDOWS = process.platform === 'win32';

export interface Ended {
  /** The limit that it went past. */
  limit: 'time' | 'endless' | 'memory' | undefined;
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
  megabytes?: number;
  cwd?: string | undefined;
  env?: NodeJS.ProcessEnv;
}

const STREAMS = ['stdin', 'stdout', 'stderr'];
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
  readonly #files: number[] = [];
  #running: number | undefined;

  constructor() {
    for (const signal of ENDING_SIGNALS) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    const stem = join(tmpdir(), 'oddgrid-stress-');
    this.folder = writing(tmpdir(), () => fs.realpathSync(fs.mkdtempSync(stem)));
    process.on('exit', () => {
      this.#stop();
      // Windows keeps a folder while a file in it is open.
      for (const file of this.#files) fs.closeSync(file);
      fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    });
    writing(this.folder, () => this.#files.push(...this.#openStreams('w+')));
  }

  newFolder(): string {
    return writing(this.folder, () => fs.mkdtempSync(join(this.folder, 'in-')));
  }

  /** Never for appending: Windows can't truncate such a file. */
  #openStreams(mode: 'w+' | 'r+'): number[] {
    return STREAMS.map((name) => fs.openSync(join(this.folder, name), mode));
  }

  /** Ends the running program, its process group, and whatever has left that group. */
  #stop(): void {
    const pid = this.#running;
    if (IS_WINDOWS) {
      if (!pid) return;
      // Only taskkill reaches its children, but taskkill may be refused.
      spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      kill(pid);
      return;
    }
    const strays = straysOf(pid, this.folder);
    if (pid) kill(-pid);
    strays.forEach(kill);
  }

  /** Making three files anew would cost a tenth as much as starting a small program. */
  #resetStreams(input: string): number[] {
    const [feed, ...written] = this.#files as [number, ...number[]];
    return writing(this.folder, () => {
      for (const file of written) if (sizeOf(file) > 0) fs.ftruncateSync(file);
      for (let done = 0; done < input.length;) {
        done += fs.writeSync(feed, input.slice(done), done, 'latin1');
      }
      fs.ftruncateSync(feed, input.length);
      return this.#openStreams('r+');
    });
  }

  /** Rejects with the system's error if the program can't be started. */
  async run([program, ...words]: string[], terms: Terms): Promise<Ended> {
    const { input = '', limitMs, megabytes = Infinity, cwd, env = this.#env } = terms;
    const stdio = this.#resetStreams(input);
    const [, output, log] = this.#files as [number, number, number];
    const start = performance.now();
    let limit: Ended['limit'];
    const limitPassed = () => {
      if (sizeOf(output) > MAX_OUTPUT_BYTES || sizeOf(log) > MAX_LOG_BYTES) return 'endless';
      return performance.now() - start > limitMs ? 'time' : undefined;
    };
    const stopAt = (passed: Ended['limit']) => {
      if ((limit ??= passed)) this.#stop();
    };
    const watch = setInterval(() => stopAt(limitPassed()), WATCH_MS);
    let stopWatching;
    try {
      const child = spawn(program!, words, { stdio, detached: !IS_WINDOWS, cwd, env });
      this.#running = child.pid;
      stopWatching = watchMemory(child.pid!, megabytes, () => stopAt('memory'));
      const status = await new Promise<Ended['status']>((resolve, reject) => {
        child.on('error', reject).on('exit', (code, signal) => resolve(code ?? signal!));
      });
      const ms = performance.now() - start;
      limit ??= limitPassed();
      if (!IS_WINDOWS) kill(-child.pid!);
      const printed = readPart(output, 0, MAX_OUTPUT_BYTES);
      return { limit, status, ms, output: printed, log: readEnds(log) };
    } finally {
      clearInterval(watch);
      stopWatching?.();
      this.#running = undefined;
      for (const file of stdio) fs.closeSync(file);
    }
  }
}
