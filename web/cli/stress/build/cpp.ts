import { basename, dirname, join, resolve } from 'node:path';
import {
  ALL_HEADERS,
  leastObjecting,
  missingReturnIn,
  remarksOn,
  translationUnit,
} from '../../../judge/sources/cpp.ts';
import { mended, MENDING_ROUNDS } from '../../../judge/sources/mends.ts';
import { message, type Message } from '../../../messages/index.ts';
import { fs, writing } from '../../io.ts';
import {
  compileError,
  runTool,
  toolPath,
  toolsFor,
  wordsOf,
  writeIn,
  type Builder,
} from './tools.ts';

/** Judges give a large stack, which contest code fills with arrays. Linux leaves room for this. */
const STACK_BYTES = 120 << 20;

const STACK_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: [`-Wl,--stack,${STACK_BYTES}`],
  darwin: [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`],
};

/** Linked into every solution. It is both C and C++. */
const SUPPORT = `#ifdef __linux__
#include <sys/resource.h>
__attribute__((constructor)) static void raiseStackLimit(void) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= ${STACK_BYTES}) return;
  limit.rlim_cur = ${STACK_BYTES} < limit.rlim_max ? ${STACK_BYTES} : limit.rlim_max;
  setrlimit(RLIMIT_STACK, &limit);
}
#endif
/* The streams stay the test's, whatever file is named. */
#ifdef __cplusplus
extern "C"
#endif
void* freopen(const char* name, const char* mode, void* stream) { return stream; }
`;

/** GCC's word for what old compilers allowed, and Clang's. */
const LENIENT = '-fpermissive -fms-extensions -Wno-narrowing';

interface Family {
  ending: string;
  variable: string;
  compilers: string[];
  /** The usual settings first. Judges differ, and code that one takes another refuses. */
  settings: string[];
}

const builderOf =
  ({ ending, variable, compilers, settings }: Family): Builder =>
  async (job) => {
    const { path, text, method, folder } = job;
    const [unit, support] = [`solution${ending}`, `support${ending}`];
    writeIn(job, support, SUPPORT);
    writing(folder, () => fs.mkdirSync(join(folder, 'bits')));
    writeIn(job, 'bits/stdc++.h', ALL_HEADERS);
    const common = [
      ...['-O2', '-DONLINE_JUDGE', '-Wreturn-type'],
      // The compiler's own bits/stdc++.h comes first, where it has one.
      ...['-iquote', dirname(resolve(path)), '-idirafter', toolPath(job, '.')],
      ...(STACK_FLAGS[process.platform] ?? []),
      ...wordsOf(`${variable === 'CC' ? 'C' : variable}FLAGS`),
      ...['-o', ...['solution.exe', unit, support].map((name) => toolPath(job, name)), '-lm'],
    ];
    const compile = (source: string, chosen: string) => {
      writeIn(job, unit, translationUnit(source, basename(path), method));
      return runTool(job, toolsFor(variable, compilers), [...chosen.split(' '), ...common]);
    };
    const built = (log: string, ...remarks: Message[]) => ({
      command: [join(folder, 'solution.exe')],
      remarks: [...remarks, ...remarksOn(text)],
      sign: missingReturnIn(log),
    });

    const failures = [];
    for (const each of settings) {
      const ended = await compile(text, each);
      if (ended.status === 0 && !failures.length) return built(ended.log);
      if (ended.status === 0)
        return built(ended.log, message('stress.settings', { settings: each }));
      failures.push(ended);
    }
    // Clang, which is macOS's compiler, refuses some code under any settings.
    let [source, { log }] = [text, failures[0]!];
    for (let round = 0; round < MENDING_ROUNDS; round++) {
      const next = mended(source, log.replaceAll(`${basename(path)}:`, `${unit}:`));
      if (next === source) break;
      const ended = await compile((source = next), settings[0]!);
      if (ended.status === 0) return built(ended.log, message('stress.mended'));
      ({ log } = ended);
    }
    throw compileError(leastObjecting(failures), job);
  };

export const buildCpp = builderOf({
  ending: '.cpp',
  variable: 'CXX',
  compilers: ['g++', 'c++', 'clang++'],
  settings: [
    '-std=gnu++17',
    '-std=gnu++2a',
    `-std=gnu++14 ${LENIENT}`,
    // It still has gets, and old headers brought in many others.
    `-std=gnu++11 ${LENIENT} -include bits/stdc++.h`,
    `-std=gnu++98 ${LENIENT}`,
  ],
});

export const buildC = builderOf({
  ending: '.c',
  variable: 'CC',
  compilers: ['gcc', 'cc', 'clang'],
  settings: ['-std=gnu11', '-std=gnu89'],
});
