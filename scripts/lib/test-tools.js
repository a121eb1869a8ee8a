import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmCi } from './node-modules.js';
import { root } from './paths.js';
import { findProgram, outputOf, run, runPackage } from './shell.js';
import { cached, cloneTag, fromApt, fromConda, LOGGED, obtain, yours } from './sources.js';
import { cmake, generator } from './toolchain.js';

// Each major version formats and warns differently.
const CLANG = '19';
const CLANG_RELEASE = '19.1.7';
const GOOGLE_TEST = '1.18.0';

export function nativeCompiler() {
  const compiler = fromApt('g++', () => process.env.CXX || findProgram(['c++', 'g++', 'clang++']));
  return obtain('a C++20 compiler', [compiler], 'Install g++ 12 or clang 14, or later.');
}

/** @param {string} folder */
async function buildGoogleTest(folder) {
  const [program, source, build] = [await cmake(), join(folder, 'src'), join(folder, 'build')];
  await cloneTag('google/googletest', `v${GOOGLE_TEST}`, source);
  const settings = [...(await generator()), `-DCMAKE_INSTALL_PREFIX=${folder}`];
  await run(program, ['-S', source, '-B', build, ...settings], LOGGED);
  await run(program, ['--build', build, '--target', 'install'], LOGGED);
}

/** The arguments that let CMake find GoogleTest. */
export async function googleTest() {
  const compiler = await nativeCompiler();
  const probe = ['-std=c++20', '-E', '-M', '-x', 'c++', '-'];
  const settingsFor = (/** @type {string} */ prefix) => [`-DCMAKE_PREFIX_PATH=${prefix}`];
  const sources = [
    yours(() => (outputOf(compiler, probe, '#include <gmock/gmock.h>\n') ? [] : undefined)),
    fromConda(['gtest'], GOOGLE_TEST, settingsFor),
    cached({ name: 'GitHub', key: `gtest-source-${GOOGLE_TEST}` }, buildGoogleTest, settingsFor),
  ];
  return obtain('GoogleTest', sources, 'Install it with GoogleMock, and try again.');
}

/** @param {'clang-format' | 'clang-tidy'} name */
export function clangTool(name) {
  const find = () =>
    findProgram([`${name}-${CLANG}`, name], (path) =>
      Boolean(outputOf(path, ['--version'])?.includes(`version ${CLANG}.`)),
    );
  const sources = [
    yours(find),
    // clang-tidy needs the compiler's own headers.
    fromConda(['clang-tools', `clang-${CLANG}`], CLANG_RELEASE, (at) => join(at, 'bin', name)),
    fromApt(`${name}-${CLANG}`, find),
  ];
  return obtain(`${name} ${CLANG}`, sources, 'Install it, or micromamba, and try again.');
}

/** A clang that has libFuzzer's runtime, if there is one. */
export function fuzzingCompiler() {
  const probe = ['-fsanitize=fuzzer,address,undefined', '-x', 'c++', '-', '-o', '/dev/null'];
  const target = 'extern "C" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }';
  return findProgram(['clang++'], (path) => outputOf(path, probe, target) !== undefined);
}

/**
 * Without snap, Ubuntu's chromium-browser is a stub that only says to install it.
 * @param {string} path
 */
const isBrowser = (path) => /\d+\.\d+\.\d+/.test(outputOf(path, ['--version']) ?? '');

/** The user's own Chromium or Chrome, if there is one that runs. */
export function findChromium() {
  // The headless shell starts no browser window for each test, which halves their time.
  const names = [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
  ];
  const onMac = ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'];
  return process.env.ODDGRID_CHROMIUM || findProgram(names, isBrowser) || onMac.find(isBrowser);
}

/** Makes sure that the browser tests will find a Chromium, and gives its path. */
export async function chromium() {
  const downloaded = (await import('playwright-core')).chromium.executablePath();
  const fromPlaywright = {
    name: 'Playwright',
    find: () => [downloaded].find(isBrowser),
    install: () => runPackage('playwright-core', ['install', '--no-shell', 'chromium'], LOGGED),
  };
  const sources = [fromApt('chromium', findChromium), fromPlaywright];
  return obtain('Chromium', sources, 'Install it or Chrome, or set ODDGRID_CHROMIUM.');
}

/** The node_modules of tests/hosts. They are large, so only the slow tests ask for them. */
export function hostPackages() {
  const source = join(root, 'tests/hosts');
  const lock = createHash('sha256').update(readFileSync(join(source, 'package-lock.json')));
  const fromNpm = cached(
    { name: 'npm', key: `hosts-${lock.digest('hex').slice(0, 12)}` },
    (folder) => {
      cpSync(source, folder, { recursive: true });
      return npmCi(folder);
    },
    (folder) => join(folder, 'node_modules'),
  );
  return obtain('Docusaurus, Hexo and other hosts', [fromNpm], 'Check that npm works.');
}
