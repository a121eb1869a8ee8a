import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { jobs } from './cmake.js';
import { configureNative } from './native.js';
import { root } from './paths.js';
import { announce, run, runPackage, Stop } from './shell.js';
import { clangTool } from './test-tools.js';
import { boostInclude, emscripten } from './toolchain.js';

/**
 * @param {RegExp} kind
 * @param {string[]} paths the files or folders to keep to; all when empty
 */
function sources(kind, paths) {
  const wanted = paths.map((path) => relative(root, path));
  const configs = readdirSync(root).filter((name) => !name.includes('-lock'));
  return ['wasm', 'web', 'tests', 'scripts', 'docs']
    .filter((folder) => configs.includes(folder))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    )
    .concat(configs)
    .filter((path) => kind.test(path))
    .filter((path) => wanted.length === 0 || wanted.some((start) => path.startsWith(start)));
}

const CPP = /\.[ch]pp$/;
const SCRIPT = /\.[jt]s$/;
const PRETTIER = /\.([jt]s|json|css|html|md)$/;

/**
 * @param {string[]} paths
 * @param {'check' | 'write'} action
 */
export async function format(paths, action) {
  const [cpp, others] = [sources(CPP, paths), sources(PRETTIER, paths)];
  announce('clang-format and prettier');
  const flags = action === 'write' ? ['-i'] : ['--dry-run', '--Werror'];
  if (cpp.length > 0) await run(await clangTool('clang-format'), [...flags, ...cpp]);
  if (others.length > 0)
    await runPackage('prettier', [`--${action}`, '--log-level=warn', ...others]);
}

/** Emscripten's headers parse natively, so one clang-tidy and one library serve every file. */
async function tidyFlags() {
  const includes = ['wasm', 'tests/core'].map((folder) => `-I${join(root, folder)}`);
  const native = join(await configureNative(), 'compile_commands.json');
  const found = new Set(readFileSync(native, 'utf8').match(/(?<=-isystem )[^ "]+/g));
  const system = [...found.add(await boostInclude())].map((folder) => `-isystem${folder}`);
  const last = `-idirafter${join((await emscripten()).folder, 'system/include')}`;
  return ['-std=c++20', '-DBOOST_MP_STANDALONE', ...includes, ...system, last];
}

/** @param {string[]} files */
async function tidy(files) {
  announce(`clang-tidy on ${files.length} files`);
  const [program, flags] = [await clangTool('clang-tidy'), await tidyFlags()];
  const waiting = files.values();
  let failures = 0;
  const work = async () => {
    for (const file of waiting) {
      await run(program, ['--quiet', file, '--', ...flags], { output: 'on-failure' }).catch(
        (/** @type {Error} */ error) => {
          failures++;
          console.error(error.message);
        },
      );
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  if (failures > 0) throw new Stop(`clang-tidy found faults in ${failures} files.`);
}

/** @param {string[]} paths the files or folders to keep to; all when empty */
export async function lint(paths) {
  await format(paths, 'check');
  const scripts = sources(SCRIPT, paths);
  if (scripts.length > 0) {
    announce('tsc and ESLint');
    if (paths.length === 0) await runPackage('tsc', []);
    await runPackage('eslint', ['--max-warnings=0', ...scripts]);
  }
  const units = sources(/\.cpp$/, paths);
  if (units.length > 0) await tidy(units);
}
