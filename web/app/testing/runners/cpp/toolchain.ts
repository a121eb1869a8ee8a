import { BuildError } from '../../../../judge/runner.ts';
import { leastObjecting, remarksOn } from '../../../../judge/sources/cpp.ts';
import { CPP, withoutComments } from '../../../../judge/sources/dialects.ts';
import { mended, MENDING_ROUNDS, restored } from '../../../../judge/sources/mends.ts';
import { message, type Message } from '../../../../messages/index.ts';
import type { Compiled } from '../protocol.ts';
import type { Build, SecondOpinion, Task, Toolchain } from '../toolchain.ts';
import { WorkerRunner } from '../worker-runner.ts';
import type { WasiProgram } from '../workers/wasi.ts';
import script from '../workers/wasi.ts?script';
import { compile, FOREIGN_HEADER, type Unit } from './clang.ts';
import flags from './flags.json';
import { SANITIZER_FLAGS } from './sanitizer.ts';
import { usesLong, usesNarrowTypes, widened } from './widening.ts';

const AS_CPP = ['-xc++', flags.standard];
/** With every standard header, which the site's build has read already. That is most of a build's time. */
const PRECOMPILED = [...AS_CPP, '-include-pch', 'headers.pch', '-Xclang', '-fno-validate-pch'];
const AS_LATEST = ['-xc++', '-std=gnu++23', '-include', 'bits/stdc++.h'];
const AS_C = ['-xc', '-std=gnu11'];

/** In the order to try them. All the headers at once may take a name that the source uses. */
function settingsFor(text: string, mayBeC: boolean): string[][] {
  if (mayBeC) return [AS_CPP, AS_C, PRECOMPILED];
  return [PRECOMPILED, ...(text.includes('bits/stdc++.h') ? [] : [AS_CPP]), AS_LATEST];
}

/** Errors that GCC on Linux might not give. */
const MAY_BE_OURS = new RegExp(
  [
    /^\/usr\/.* error: /,
    /^wasm-ld: error: (?!.*undefined symbol: (\w*main|.*\())/,
    /error: .*(__gnu_|__float128|_Find_|\basm\b|__m\d|_mm\d*_|file not found|not supported|variable-sized)/,
    /conflicting types .*'(unsigned )?long'/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'm',
);

/** A slip that no other settings would take. */
const isSlip = (log: string) =>
  /error: expected (?:'[;)}]'|expression)/.test(/error: .*/.exec(log)?.[0] ?? '');

/** Compiles a unit, and again for as long as `mend` can make something of its errors. */
async function compileMending(unit: Unit, task: Task, mend: (text: string, log: string) => string) {
  for (let round = 0; ; round++) {
    const compiled = await compile(unit, task);
    const text =
      compiled.program || round === MENDING_ROUNDS ? unit.text : mend(unit.text, compiled.log);
    if (text === unit.text) return { ...compiled, unit };
    unit = { ...unit, text };
  }
}

function buildOf({ program }: Compiled, text: string, remarks: Message[], { signal }: Task): Build {
  const given: WasiProgram = {
    wasm: program!,
    catches: /\bcatch\b/.test(withoutComments(text, CPP)),
  };
  return { runner: new WorkerRunner(script, given, signal), remarks };
}

/** With the sanitizer, and with 64 bits where Linux has them. */
async function secondOpinion(unit: Unit, remarks: Message[], task: Task): Promise<SecondOpinion> {
  const isNarrow = usesNarrowTypes(unit.text);
  const settings = [...unit.settings, '-O0', ...SANITIZER_FLAGS];
  const reviewing = { ...task, onProgress: () => task.onProgress(message('run.reviewing')) };
  const checked = await compileMending(
    { ...unit, text: widened(unit.text), settings },
    reviewing,
    (text, log) => restored(text, unit.text, log),
  );
  if (!checked.program)
    return { doubt: usesLong(unit.text) ? message('run.narrowLong') : undefined };
  const { text } = checked.unit;
  const fairer = async () =>
    buildOf(
      await compile({ ...unit, text }, task),
      text,
      [...remarks, message('run.widened')],
      task,
    );
  return { checked: buildOf(checked, text, [], task), fairer: isNarrow ? fairer : undefined };
}

export const toolchain: Toolchain = {
  dialect: CPP,
  slowdown: 2,
  async build(text, method, task) {
    const mayBeC =
      !method && !/#\s*include\s*[<"](\w+|bits\/.*)[>"]|\b(namespace|template|class)\b/.test(text);
    const failures = [];
    for (const settings of settingsFor(text, mayBeC)) {
      const compiled = await compileMending({ text, method, settings }, task, mended);
      const { unit, log } = compiled;
      if (compiled.program) {
        const remarks = [
          ...(unit.text === text ? [] : [message('stress.mended')]),
          ...remarksOn(text),
        ];
        return {
          ...buildOf(compiled, text, remarks, task),
          secondOpinion: () => secondOpinion(unit, remarks, task),
        };
      }
      failures.push(compiled);
      if (isSlip(log) && !mayBeC) break;
    }
    const { log } = leastObjecting(failures);
    const mayBeOurs = MAY_BE_OURS.test(log) || (text.match(FOREIGN_HEADER) && !isSlip(log));
    if (mayBeOurs) throw new BuildError('unsupported', message('run.notGcc'), log);
    throw new BuildError('compile', message('run.hasErrors'), log);
  },
};
