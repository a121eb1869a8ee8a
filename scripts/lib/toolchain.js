import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cached, cloneTag, fromApt, fromConda } from './install.js';
import { findProgram, outputOf, run, Stop } from './shell.js';

// What the wasm build needs. test-tools.js has what the checks need besides.

const EMSCRIPTEN = '4.0.9';
// conda-forge pairs that Emscripten with Binaryen 117, which fails at -O3.
const BINARYEN = '121';
const BOOST = '1.91.0';
const CMAKE = '3.31.8';
const NINJA = '1.13.2';

/** @returns {Promise<{ folder: string, env: NodeJS.ProcessEnv }>} */
export async function emscripten() {
  const active = findProgram(['emcc'], (path) => {
    // An activated conda environment matches in version but has the wrong Binaryen.
    if (existsSync(join(dirname(path), '../conda-meta')) && !process.env.EM_BINARYEN_ROOT) {
      return false;
    }
    return outputOf(path, ['-dumpversion'])?.trim() === EMSCRIPTEN;
  });
  if (active) return { folder: dirname(realpathSync(active)), env: {} };

  // Nothing goes on the PATH, where Emscripten's own Node would shadow the user's.
  const prefix = await fromConda('emscripten', EMSCRIPTEN);
  const binaryen = prefix && (await fromConda('binaryen', BINARYEN));
  if (prefix && binaryen) {
    const folder = join(prefix, `lib/emscripten-${EMSCRIPTEN}`);
    const env = {
      EM_CONFIG: join(folder, '.emscripten'),
      EM_BINARYEN_ROOT: binaryen,
      EMSDK_PYTHON: join(prefix, 'bin/python3'),
    };
    return { folder, env };
  }

  const sdk = await cached(`emsdk-${EMSCRIPTEN}`, async (folder) => {
    await cloneTag('emscripten-core/emsdk', EMSCRIPTEN, folder);
    await run(join(folder, 'emsdk'), ['install', EMSCRIPTEN]);
    await run(join(folder, 'emsdk'), ['activate', EMSCRIPTEN]);
  });
  return { folder: join(sdk, 'upstream/emscripten'), env: { EM_CONFIG: join(sdk, '.emscripten') } };
}

/** The folder that holds boost/multiprecision. */
export async function boostInclude() {
  const prefix = await fromConda('libboost-headers', BOOST);
  if (prefix) return join(prefix, 'include');
  const sources = await cached(`boost-source-${BOOST}`, async (folder) => {
    // On its own, Boost.Multiprecision needs only Boost.Config.
    for (const library of ['config', 'multiprecision']) {
      await cloneTag(`boostorg/${library}`, `boost-${BOOST}`, join(folder, library));
      await run('cp', ['-R', join(folder, library, 'include'), folder]);
    }
  });
  return join(sources, 'include');
}

/** @param {string} folder */
async function downloadCmake(folder) {
  const processor = process.arch === 'arm64' ? 'aarch64' : 'x86_64';
  const system = process.platform === 'darwin' ? 'macos-universal' : `linux-${processor}`;
  const url = `https://github.com/Kitware/CMake/releases/download/v${CMAKE}/cmake-${CMAKE}-${system}.tar.gz`;
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Stop(`Could not download ${url}. Install CMake 3.20 or later.`);
  const archive = join(folder, 'cmake.tar.gz');
  mkdirSync(folder);
  writeFileSync(archive, new Uint8Array(await response.arrayBuffer()));
  const depth = process.platform === 'darwin' ? 3 : 1;
  await run('tar', ['-xzf', archive, '-C', folder, `--strip-components=${depth}`]);
}

export async function cmake() {
  const present = findProgram(['cmake'], (path) =>
    /version (3\.[2-9]\d|[4-9])\./.test(outputOf(path, ['--version']) ?? ''),
  );
  if (present) return present;
  const prefix =
    (await fromConda('cmake', CMAKE)) ?? (await cached(`cmake-release-${CMAKE}`, downloadCmake));
  return join(prefix, 'bin/cmake');
}

/** The arguments that give CMake a build tool. */
export async function generator() {
  const make = ['-G', 'Unix Makefiles', '-DCMAKE_TARGET_MESSAGES=OFF'];
  if (findProgram(['make'])) return make;
  const prefix = await fromConda('ninja', NINJA);
  if (prefix) return ['-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${join(prefix, 'bin/ninja')}`];
  if (await fromApt(['make'])) return make;
  throw new Stop('The build needs make. Install it, or micromamba, and try again.');
}
