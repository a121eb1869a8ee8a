import { MEMORY_LIMIT_MB } from '../../../../judge/runner.ts';
import { ALL_HEADERS, translationUnit } from '../../../../judge/sources/cpp.ts';
import { CPP, withoutComments } from '../../../../judge/sources/dialects.ts';
import { message } from '../../../../messages/index.ts';
import { filesOf } from '../downloads.ts';
import type { Compilation, Compiled } from '../protocol.ts';
import { Sandbox } from '../sandbox.ts';
import type { Task } from '../toolchain.ts';
import script from '../workers/clang.ts?script';
import flags from './flags.json';
import gnu from './gnu.h?raw';
import prelude from './prelude.h?raw';
import { SANITIZER_HOOKS } from './sanitizer.ts';
import unsynced from './unsynced.h?raw';

/** An include of a header that only GCC or Windows has. */
export const FOREIGN_HEADER =
  /(?<=#\s*include\s*[<"])(?:(?:ext|tr1)\/[\w/.]+|bits\/(?!stdc\+\+)[\w+.]+|(?:windows|conio|process|io|\w*intrin)\.h)(?=[>"])/g;

/** In a macro, the call may never be made. */
const UNSYNCS = /^(?!\s*#).*sync_with_stdio\s*\(\s*(false|0)\s*\)/m;

const LINKER_FLAGS = [
  ...['c++', 'c++abi', 'c-printscan-long-double'].map((name) => `-l${name}`),
  ...['process-clocks', 'signal', 'mman'].map((name) => `-lwasi-emulated-${name}`),
  `-Wl,-z,stack-size=${120 << 20},--max-memory=${MEMORY_LIMIT_MB << 20}`,
  '-Wl,--stack-first,--strip-all,--allow-undefined-file=imports',
];

/** workers/wasi.ts supplies them. */
const IMPORTS = [...SANITIZER_HOOKS, '__cxa_allocate_exception', '__cxa_throw', '__cxa_rethrow'];

/** It runs no solution, so it is kept from one press to the next, and gets quicker. */
let sandbox: Sandbox | undefined;

export interface Unit {
  text: string;
  method: string | undefined;
  /** Among them is the language. */
  settings: string[];
}

export async function compile({ text, method, settings }: Unit, task: Task): Promise<Compiled> {
  if (!sandbox?.isOpen) {
    const files = await filesOf('clang', task);
    task.onProgress(message('run.starting', { name: 'Clang' }));
    await (sandbox = new Sandbox(script)).ask(files, task.signal);
  }
  task.onProgress(message('stress.building'));
  const standIns = (text.match(FOREIGN_HEADER) ?? []).map((name) => [
    `include/${name}`,
    '#include <gnu.h>',
  ]);
  const request: Compilation = {
    words: [...flags.common, '-include', 'prelude.h', ...settings, 'unit', ...LINKER_FLAGS],
    files: {
      ...(Object.fromEntries(standIns) as Record<string, string>),
      'include/bits/stdc++.h': ALL_HEADERS,
      'include/gnu.h': gnu,
      'all.h': '#include <bits/stdc++.h>\n',
      'prelude.h': prelude + (UNSYNCS.test(withoutComments(text, CPP)) ? unsynced : ''),
      imports: IMPORTS.join('\n'),
      unit: translationUnit(text, 'solution.cpp', method),
    },
  };
  return sandbox.ask(request, task.signal);
}
