import type { Stream } from './streams.ts';

/**
 * As much of Node as contest code uses. `stop` hears an exit code, or the name of what is lacking.
 * `step` runs the next callback, and says whether there was one.
 *
 * Its text also runs in QuickJS, so it may use nothing from outside itself.
 */
export function nodeLike(
  input: string,
  write: (stream: Stream, text: string) => void,
  stop: (ending: number | string) => never,
) {
  type Listener = (...values: unknown[]) => unknown;
  const tasks: (() => unknown)[] = [];
  const later = (task: Listener, ...values: unknown[]) => tasks.push(() => task(...values));
  let position = 0;

  /** A part that is asked for and is not here ends the run, with no blame. */
  const partOf = <Part extends object>(name: string, part: Part) =>
    new Proxy(part, {
      get: (target, key) =>
        key in target || typeof key === 'symbol' || key === 'then'
          ? (Reflect.get(target, key) as unknown)
          : stop(`${name}.${key}`),
    });

  /** Inputs and outputs are ASCII. */
  class Bytes extends Uint8Array {
    override toString(_?: string, start = 0, end = this.length): string {
      let text = '';
      for (let at = start; at < end; at += 8192) {
        text += String.fromCharCode(...this.subarray(at, Math.min(at + 8192, end)));
      }
      return text;
    }
  }
  function bytesOf(from: string | ArrayLike<number>) {
    const bytes = new Bytes(from.length);
    if (typeof from !== 'string') bytes.set(from);
    else for (let at = 0; at < from.length; at++) bytes[at] = from.charCodeAt(at);
    return bytes;
  }
  const textOf = (data: unknown) =>
    String(data instanceof Uint8Array ? bytesOf(data) : (data as string));
  const take = (count = Infinity) =>
    input.slice(position, (position = Math.min(position + count, input.length)));

  function shown(value: unknown): string {
    if (typeof value === 'bigint') return `${value}n`;
    if (Array.isArray(value)) return `[ ${value.map(shown).join(', ')} ]`;
    return Object.is(value, -0) ? '-0' : String(value);
  }
  const printer =
    (stream: Stream) =>
    (...values: unknown[]) => {
      const fill = (mark: string) => (values.length ? shown(values.shift()) : mark);
      const first = values.length ? [shown(values.shift()).replace(/%[sdi]/g, fill)] : [];
      write(stream, `${[...first, ...values.map(shown)].join(' ')}\n`);
    };
  const ignore = () => undefined;

  /** Gives out what `next` has, as the event `item` or to `for await`, and then `end` and `close`. */
  function emitter(item: string, next: () => unknown) {
    const listeners: Record<string, Listener[] | undefined> = {};
    let isClosed = false;
    const emit = (name: string, ...values: unknown[]) =>
      listeners[name]?.slice().forEach((listener) => listener(...values));
    function close(): void {
      if (isClosed) return;
      isClosed = true;
      emit('end');
      emit('close');
    }
    // Node gives out all that it has read before any promise goes on.
    function flow(): void {
      emit('readable');
      while (listeners[item]?.length && position < input.length) emit(item, next());
      if (position === input.length) later(close);
    }
    const source = {
      close,
      on(name: string, listener: Listener) {
        (listeners[name] ??= []).push(listener);
        later(flow);
        return source;
      },
      once(name: string, listener: Listener) {
        const once: Listener = (...values) => {
          listeners[name] = listeners[name]!.filter((each) => each !== once);
          listener(...values);
        };
        return source.on(name, once);
      },
      resume: () => source,
      pause: () => source,
      [Symbol.asyncIterator]: () => ({
        next: () => Promise.resolve({ done: position === input.length, value: next() }),
      }),
    };
    return source;
  }

  let isText = false;
  const chunk = () => (isText ? take() : bytesOf(take()));
  const stdin = Object.assign(emitter('data', chunk), {
    fd: 0,
    isTTY: undefined,
    read: () => (position < input.length ? chunk() : null),
    setEncoding: (): unknown => ((isText = true), stdin),
  });
  const line = () => take(input.indexOf('\n', position) + 1 - position).trimEnd();
  const readline = partOf('readline', {
    createInterface: () =>
      partOf('readline.Interface', {
        ...emitter('line', line),
        question: (_: string, answer: Listener) => later(() => answer(line())),
      }),
  });

  const streamOf = (file: Stream) => (file === '/dev/stdout' ? 1 : file);
  const writeFile = (file: Stream, data: unknown) => write(streamOf(file), textOf(data));
  const fs = partOf('fs', {
    readFileSync: (_: unknown, encoding?: unknown) => (encoding ? take() : bytesOf(take())),
    readSync(_: unknown, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      const bytes = bytesOf(take(length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    existsSync: () => false,
    writeFileSync: writeFile,
    writeSync: writeFile,
  });
  const sink = (fd: 1 | 2) =>
    partOf(fd === 1 ? 'process.stdout' : 'process.stderr', {
      fd,
      write(data: unknown, ...rest: unknown[]) {
        write(fd, textOf(data));
        if (typeof rest.at(-1) === 'function') later(rest.at(-1) as Listener);
        return true;
      },
    });

  function require(name: string): unknown {
    const modules: Record<string, unknown> = {
      fs,
      readline,
      process,
      os: partOf('os', { EOL: '\n' }),
    };
    // A module that is only named does no harm.
    return modules[name.replace('node:', '')] ?? partOf(name, {});
  }
  const process = partOf('process', {
    stdin: partOf('process.stdin', stdin),
    stdout: sink(1),
    stderr: sink(2),
    argv: ['node', 'solution.js'],
    env: {},
    platform: 'linux',
    exit: (code = 0) => stop(code),
    nextTick: later,
    getBuiltinModule: require,
  });
  const module = { exports: {} };
  const allocate = (length: number, byte: number | string = 0) =>
    new Bytes(length).fill(typeof byte === 'string' ? byte.charCodeAt(0) : byte);
  const globals = {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    process,
    console: partOf('console', {
      log: printer(1),
      info: printer(1),
      error: printer(2),
      warn: printer(2),
      assert: ignore,
    }),
    Buffer: partOf('Buffer', {
      from: bytesOf,
      alloc: allocate,
      allocUnsafe: allocate,
      concat: (parts: unknown[]) => bytesOf(parts.map(textOf).join('')),
    }),
    setImmediate: later,
    setTimeout: (task: Listener, _: number, ...values: unknown[]) => later(task, ...values),
  };

  function step(): boolean {
    const task = tasks.shift();
    task?.();
    return !!task;
  }
  return { globals, step };
}

/** An expression for a function that runs the source, given `globals`. Lines keep their numbers. */
export function wrapped(text: string): string {
  const names =
    'require, module, exports, global, process, console, Buffer, setImmediate, setTimeout';
  return `(({ ${names} }) => (async function () {${text}\n})())`;
}
