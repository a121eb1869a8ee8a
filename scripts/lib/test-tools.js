import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cached, cloneTag, fromApt, fromConda } from './install.js';
import { announce, findProgram, outputOf, run, runPackage, Stop } from './shell.js';
import { cmake, generator } from './toolchain.js';

// Each major version formats and warns differently.
const CLANG = '19';
const CLANG_RELEASE = '19.1.7';
const GOOGLE_TEST = '1.18.0';

export async function nativeCompiler() {
  const find = () => process.env.CXX || findProgram(['c++', 'g++', 'clang++']);
  if (!find()) await fromApt(['g++']);
  const compiler = find();
  if (compiler) return compiler;
  throw new Stop('The native tests need a C++20 compiler. Install g++ 12 or clang 14, or later.');
}

/** The arguments that let CMake find GoogleTest. */
export async function googleTest() {
  const probe = ['-std=c++20', '-E', '-M', '-x', 'c++', '-'];
  if (outputOf(await nativeCompiler(), probe, '#include <gmock/gmock.h>\n')) return [];
  const prefix =
    (await fromConda('gtest', GOOGLE_TEST)) ??
    (await cached(`gtest-source-${GOOGLE_TEST}`, async (folder) => {
      const [program, source, build] = [await cmake(), join(folder, 'src'), join(folder, 'build')];
      await cloneTag('google/googletest', `v${GOOGLE_TEST}`, source);
      const settings = [...(await generator()), `-DCMAKE_INSTALL_PREFIX=${folder}`];
      await run(program, ['-S', source, '-B', build, ...settings]);
      await run(program, ['--build', build, '--target', 'install']);
    }));
  return [`-DCMAKE_PREFIX_PATH=${prefix}`];
}

/** @param {'clang-format' | 'clang-tidy'} name */
export async function clangTool(name) {
  const find = () =>
    findProgram([`${name}-${CLANG}`, name], (path) =>
      Boolean(outputOf(path, ['--version'])?.includes(`version ${CLANG}.`)),
    );
  const present = find();
  if (present) return present;
  // clang-tidy needs the compiler's own headers.
  const prefix = await fromConda('clang-tools', CLANG_RELEASE, [`clang-${CLANG}`]);
  if (prefix) return join(prefix, 'bin', name);
  await fromApt([`${name}-${CLANG}`]);
  const installed = find();
  if (installed) return installed;
  throw new Stop(`The linters need ${name} ${CLANG}. Install it, or micromamba, and try again.`);
}

/** A clang that has libFuzzer's runtime, if there is one. */
export function fuzzingCompiler() {
  const probe = ['-fsanitize=fuzzer,address,undefined', '-x', 'c++', '-', '-o', '/dev/null'];
  const target = 'extern "C" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }';
  return findProgram(['clang++'], (path) => outputOf(path, probe, target) !== undefined);
}

/** Makes sure that the browser tests will find a Chromium, and gives its path. */
export async function chromium() {
  const macPath = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  const find = () =>
    process.env.ODDGRID_CHROMIUM ||
    findProgram(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']) ||
    (existsSync(macPath) ? macPath : undefined);
  if (!find()) await fromApt(['chromium']);
  const present = find();
  if (present) return present;
  const path = (await import('playwright-core')).chromium.executablePath();
  if (!existsSync(path)) {
    announce("Installing Playwright's Chromium (once)");
    await runPackage('playwright-core', ['install', '--no-shell', 'chromium']);
  }
  return path;
}
