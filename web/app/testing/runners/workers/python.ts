import type * as Pyodide from 'pyodide';
import type { Fault } from '../../../../judge/runner.ts';
import type { Files, Refusal } from '../protocol.ts';
import { NOWHERE, serveFiles } from './files.ts';
import harness from './harness.py?raw';
import { limitHeap } from './heap.ts';
import { serve } from './serve.ts';
import { exitFault, isStackOverflow, lacking, Streams, TOO_DEEP } from './streams.ts';

export interface PythonProgram {
  files: Files;
  text: string;
  /** Its `__name__`. */
  name: string;
}

type Config = Required<NonNullable<Parameters<typeof Pyodide.loadPyodide>[0]>>;

function faultOf(ending: number | string): Fault | undefined {
  if (typeof ending === 'number') return exitFault(ending);
  if (ending === 'memory') return { kind: 'memory' };
  return ending === 'stack' ? TOO_DEEP : lacking(ending);
}

/** What is used of Emscripten's, whose types Pyodide does not ship. */
interface FileSystem {
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  writeFile(path: string, text: string): void;
  unlink(path: string): void;
}

serve<PythonProgram, string>(async ({ files, text, name }) => {
  const heap = limitHeap();
  const load = serveFiles(files);
  const { loadPyodide } = await load<typeof Pyodide>('pyodide.mjs');
  const core = await load<{ default: Config['createPyodideModule'] }>('pyodide.asm.mjs');
  const python = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: core.default,
    jsglobals: {},
  });
  const FS = python.FS as FileSystem;
  let streams: Streams;
  const writer = (stream: 1 | 2) => ({
    write: (bytes: Uint8Array) => (streams.write(stream, bytes), bytes.length),
  });
  python.setStdout(writer(1));
  python.setStderr(writer(2));
  const [compile, run] = python.runPython(`${harness}\n[load, run]`) as [
    (text: string) => Refusal,
    (name: string) => number | string,
  ];

  return [
    compile(text),
    (input, post) => {
      FS.writeFile('/tmp/stdin', input);
      heap.wasRefused = false;
      streams = new Streams(post);
      try {
        const fault = faultOf(run(name));
        for (const file of FS.readdir('.').filter((each) => !each.startsWith('.'))) {
          streams.write(file, FS.readFile(file));
          FS.unlink(file);
        }
        return streams.outcome({ fault });
      } catch (error) {
        if (heap.wasRefused) return streams.outcome({ fault: { kind: 'memory' } }, true);
        if (isStackOverflow(error)) return streams.outcome({ fault: TOO_DEEP }, true);
        throw error;
      }
    },
  ];
});
