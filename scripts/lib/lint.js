import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { jobs } from './cmake.js';
import { buildEngine, wasmSysroot } from './engine.js';
import { configureNative } from './native.js';
import { root } from './paths.js';
import { announce, run, runPackage, Stop } from './shell.js';
import { clangTool } from './test-tools.js';
import { boostInclude } from './toolchain.js';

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

/** The bindings are parsed as wasm, and all else natively. */
async function tidyFlags() {
  const includes = ['wasm', 'tests/core'].map((folder) => `-I${join(root, folder)}`);
  const boost = `-isystem${await boostInclude()}`;
  const common = ['-std=c++20', '-DBOOST_MP_STANDALONE', ...includes, boost];
  const commands = readFileSync(join(await configureNative(), 'compile_commands.json'), 'utf8');
  const found = [...new Set(commands.match(/(?<=-isystem )[^ "]+/g))];
  const sysroot = await wasmSysroot();
  const asWasm = ['--target=wasm32-unknown-emscripten', '-msimd128', `--sysroot=${sysroot}`];
  return {
    native: [...common, ...found.map((each) => `-isystem${each}`)],
    bindings: [...common, ...asWasm, `-isystem${join(sysroot, 'include/compat')}`],
  };
}

/** @param {string[]} files */
async function tidy(files) {
  announce(`clang-tidy on ${files.length} files`);
  const [program, flags] = [await clangTool('clang-tidy'), await tidyFlags()];
  const waiting = files.values();
  let failures = 0;
  const work = async () => {
    for (const file of waiting) {
      const own = file.startsWith('wasm/bindings') ? flags.bindings : flags.native;
      await run(program, ['--quiet', file, '--', ...own], { output: 'on-failure' }).catch(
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
    // The engine's types are written by its build.
    await buildEngine();
    announce('tsc, madge and ESLint');
    if (paths.length === 0) await runPackage('tsc', []);
    // Type imports count too.
    await runPackage('madge', ['--circular', '--no-spinner', '--extensions=ts', 'web']);
    await runPackage('eslint', ['--max-warnings=0', ...scripts]);
  }
  const units = sources(/\.cpp$/, paths);
  if (units.length > 0) await tidy(units);
}
