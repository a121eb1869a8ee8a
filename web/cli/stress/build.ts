import { basename, dirname, extname, join, resolve } from 'node:path';
import { PROBLEMS } from '../../judge/problems.ts';
import { message } from '../../messages/index.ts';
import type { Puzzle } from '../../model/state.ts';
import { causeOf, codeOf, readInput, UsageError, writeFile } from '../io.ts';
import { excerpt } from './excerpt.ts';
import type { Processes, Run } from './processes.ts';
import * as topcoder from './topcoder.ts';

interface Source {
  path: string;
  text: string;
  /** The method of a TopCoder class, which needs a driver. */
  method: string | null;
}

/** Gives the command that runs the solution. */
type Builder = (source: Source, processes: Processes) => Promise<string[]>;

const BUILD_LIMIT_MS = 300_000;

const wordsOf = (variable: string) => process.env[variable]?.split(/\s+/).filter(Boolean) ?? [];

/** The tool that a variable names, or else the usual ones. */
const toolsFor = (variable: string, usual: string[]) =>
  wordsOf(variable).length > 0 ? [wordsOf(variable)] : usual.map((name) => [name]);

/** Runs the first of `tools` that is installed. */
async function runTool(processes: Processes, tools: string[][], words: string[]): Promise<Run> {
  // A compiler that is stopped halfway leaves its temporary files.
  const terms = { limitMs: BUILD_LIMIT_MS, env: { ...process.env, TMPDIR: processes.folder } };
  for (const tool of tools) {
    try {
      return await processes.run([...tool, ...words], terms);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') continue;
      throw new UsageError(
        message('stress.cannotStart', { program: tool[0]!, cause: causeOf(error) }),
      );
    }
  }
  const names = tools.map(([name]) => name).join(', ');
  throw new UsageError(message('stress.missingTool', { names }));
}

/** `copy` is the file that the tool was given in place of the source. */
function compileError({ log, output }: Run, { path }: Source, copy = path): UsageError {
  const errors = excerpt(`${log}${output.toString()}`.replaceAll(copy, path), 40);
  return new UsageError(message('stress.compileError', { path, errors }));
}

function writeIn({ folder }: Processes, name: string, text: string): string {
  writeFile(join(folder, name), text);
  return join(folder, name);
}

/** Judges differ, and contest code that one standard takes another refuses: `cin >> s + 1`. */
const CPP_STANDARDS = ['gnu++17', 'gnu++2a', 'gnu++14'];

/** Judges give a large stack, which contest code fills with arrays. Linux leaves room for this. */
const LARGE_STACK = `#ifdef __linux__
#include <sys/resource.h>
__attribute__((constructor)) static void raiseStackLimit() {
  const rlim_t wanted = 120 << 20;
  rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= wanted) return;
  limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
  setrlimit(RLIMIT_STACK, &limit);
}
#endif
`;

const buildCpp: Builder = async (source, processes) => {
  const { path, method } = source;
  const program = join(processes.folder, 'solution.exe');
  const file = method
    ? writeIn(processes, 'driver.cpp', topcoder.cppDriver(resolve(path), method))
    : path;
  const stack = writeIn(processes, 'stack.cpp', LARGE_STACK);
  const compilers = toolsFor('CXX', ['g++', 'c++', 'clang++']);
  const failures = [];
  for (const standard of CPP_STANDARDS) {
    const flags = [`-std=${standard}`, '-O2', '-w', '-DONLINE_JUDGE', ...wordsOf('CXXFLAGS')];
    const run = await runTool(processes, compilers, [...flags, '-o', program, file, stack]);
    if (run.status === 0) return [program];
    failures.push(run);
  }
  // The standard that objects least is the one that the source was written for.
  const errorsOf = ({ log }: Run) => log.split('error').length;
  throw compileError(failures.sort((a, b) => errorsOf(a) - errorsOf(b))[0]!, source);
};

const PYTHON_CHECK = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
sys.stdout.buffer.write(sys.executable.encode())`;

const buildPython: Builder = async (source, processes) => {
  const { path, method } = source;
  const pythons = toolsFor('PYTHON', ['python3', 'python']);
  const run = await runTool(processes, pythons, ['-c', PYTHON_CHECK, path]);
  if (run.status !== 0) throw compileError(run, source);
  // The interpreter itself starts many times faster than a version manager's shim.
  const python = [run.output.toString(), '-B'];
  if (!method) return [...python, path];
  return [...python, writeIn(processes, 'driver.py', topcoder.pythonDriver(method)), path];
};

const buildJavaScript: Builder = async (source, processes) => {
  const { path, text, method } = source;
  const file = method
    ? writeIn(processes, basename(path), text + topcoder.javaScriptDriver(method))
    : path;
  const run = await runTool(processes, [[process.execPath]], ['--check', file]);
  if (run.status !== 0) throw compileError(run, source, file);
  return [process.execPath, file];
};

/** The classes, with `$` between them, that are open at the start of `main`. */
function javaMainClass(code: string): string | undefined {
  const open = [];
  for (const [token, name] of code.matchAll(
    /\b(?:class|enum|interface)\s+(\w+)[^{;()]*\{|[{}]|\bvoid\s+main\s*\(/g,
  )) {
    if (token === '}') open.pop();
    else if (token.endsWith('{')) open.push(name);
    else return open.join('$');
  }
  return undefined;
}

const buildJava: Builder = async (source, processes) => {
  const { path, text, method } = source;
  const code = topcoder.withoutComments(text, topcoder.JAVA);
  // A judge takes `public class Main` from a file of any name, and javac does not.
  const publicName = /\bpublic\s+(?:(?:final|abstract)\s+)*class\s+(\w+)/.exec(code)?.[1];
  const whole = method ? text + topcoder.javaDriver(method) : text;
  const file = writeIn(processes, `${publicName ?? 'Main'}.java`, whole);
  const { folder } = processes;
  const words = [
    '-J-XX:-UsePerfData',
    '-encoding',
    'UTF-8',
    '-nowarn',
    '-sourcepath',
    dirname(path),
    '-d',
    folder,
    file,
  ];
  const run = await runTool(processes, [['javac']], words);
  if (run.status !== 0) throw compileError(run, source, file);
  const main = method ? topcoder.JAVA_DRIVER : javaMainClass(code);
  if (!main) throw new UsageError(message('stress.noMain', { path }));
  const prefix = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1]?.concat('.') ?? '';
  // A Java that is killed leaves its performance data in the temporary folder.
  const flags = ['-XX:-UsePerfData', '-XX:+UseSerialGC', '-Xss64m', '-DONLINE_JUDGE=true'];
  return ['java', ...flags, '-cp', folder, prefix + main];
};

const LANGUAGES = [
  { endings: ['.cpp', '.cc', '.cxx', '.c++'], dialect: topcoder.CPP, build: buildCpp },
  { endings: ['.py'], dialect: topcoder.PYTHON, build: buildPython },
  { endings: ['.js', '.mjs', '.cjs'], dialect: topcoder.JAVASCRIPT, build: buildJavaScript },
  { endings: ['.java'], dialect: topcoder.JAVA, build: buildJava },
];

/** Builds or checks a source with the user's own tools, and gives the command that runs it. */
export function build(processes: Processes, puzzle: Puzzle, path: string): Promise<string[]> {
  const language = LANGUAGES.find(({ endings }) => endings.includes(extname(path).toLowerCase()));
  if (!language) throw new UsageError(message('stress.unknownLanguage', { path, puzzle }));
  const text = new TextDecoder().decode(readInput(path));
  const method = PROBLEMS[puzzle].takesClass
    ? topcoder.methodToDrive(text, language.dialect)
    : null;
  return language.build({ path, text, method }, processes);
}
