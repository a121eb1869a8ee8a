import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import { MEMORY_LIMIT_MB, type Fault } from '../../../../judge/runner.ts';
import { message, type Message } from '../../../../messages/index.ts';
import { SANITIZER_HOOKS, signOf } from '../cpp/sanitizer.ts';
import { serve } from './serve.ts';
import { exitFault, isStackOverflow, Streams, TOO_DEEP, type Stream } from './streams.ts';

export interface WasiProgram {
  wasm: Uint8Array<ArrayBuffer>;
  /** Whether the source has a `catch`, which can't work here. */
  catches: boolean;
}

/** Not a terminal, so that the C library fills its buffer before it writes. */
class Sink extends ConsoleStdout {
  constructor(streams: Streams, stream: Stream) {
    super((bytes) => streams.write(stream, bytes));
  }

  override fd_fdstat_get() {
    const reply = super.fd_fdstat_get();
    reply.fdstat!.fs_filetype = wasi.FILETYPE_REGULAR_FILE;
    return reply;
  }
}

/** Any file that is read holds the input, and any that is written is a stream. */
class Folder extends PreopenDirectory {
  readonly #input: File;
  readonly #streams: Streams;

  constructor(input: File, streams: Streams) {
    super('/', new Map());
    this.#input = input;
    this.#streams = streams;
  }

  override path_open(_: number, path: string, flags: number) {
    const isWritten = flags & wasi.OFLAGS_CREAT;
    return {
      ret: 0,
      fd_obj: isWritten ? new Sink(this.#streams, path) : new OpenFile(this.#input),
    };
  }
}

class Thrown extends Error {}

serve<WasiProgram, string>(async ({ wasm, catches }) => {
  const module = await WebAssembly.compile(wasm);

  function faultOf(error: unknown, log: string, megabytes: number): Fault {
    if (isStackOverflow(error)) return TOO_DEEP;
    // The C++ library is built without exceptions, and aborts with these words in their place.
    const hasThrown = error instanceof Thrown || log.includes('-fno-exceptions mode');
    if (log.includes('bad_alloc') || megabytes > 0.9 * MEMORY_LIMIT_MB) return { kind: 'memory' };
    if (hasThrown && catches) return { kind: 'unsupported', reason: message('run.catches') };
    if (hasThrown) return { kind: 'crash', reason: message('run.threw') };
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    if (/divi|remainder/.test(error.message))
      return { kind: 'crash', reason: message('run.dividedByZero') };
    const isAbort = /unreachable/i.test(error.message);
    return { kind: 'crash', reason: isAbort ? message('run.aborted') : message('run.badAccess') };
  }

  return [
    undefined,
    async (text, post) => {
      const input = new File(new TextEncoder().encode(text), { readonly: true });
      const system = new WASI(['solution'], [], [], { debug: false });
      let sign: Message | undefined;
      const hookFor = (name: string) => (place: number) => {
        sign ??= signOf(name, memory.buffer, place);
      };
      const raise = () => {
        throw new Thrown();
      };
      const env = {
        ...Object.fromEntries(SANITIZER_HOOKS.map((name) => [name, hookFor(name)])),
        __cxa_allocate_exception: raise,
        __cxa_throw: raise,
        __cxa_rethrow: raise,
      };
      const instance = await WebAssembly.instantiate(module, {
        env,
        wasi_snapshot_preview1: system.wasiImport,
      });
      const exports = instance.exports as { memory: WebAssembly.Memory; _start: () => void };
      const { memory } = exports;
      const streams = new Streams(post);
      system.fds = [
        new OpenFile(input),
        new Sink(streams, 1),
        new Sink(streams, 2),
        new Folder(input, streams),
      ];
      try {
        const fault = exitFault(system.start({ exports }));
        return streams.outcome({ fault, sign });
      } catch (error) {
        const outcome = streams.outcome({ sign });
        return {
          ...outcome,
          fault: faultOf(error, outcome.log, memory.buffer.byteLength / 2 ** 20),
        };
      }
    },
  ];
});
