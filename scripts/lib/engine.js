import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { bundle } from './bundle.js';
import { compile, configure } from './cmake.js';
import { emscripten } from './emscripten.js';
import { withLock } from './lock.js';
import { buildFolder } from './paths.js';
import { announce, outputOf, runPackage, Stop } from './shell.js';

const engineFolder = join(buildFolder, 'engine');

/**
 * A reader of the folder sees the old file or the new one, never a part.
 * @param {string} name
 * @param {string} text
 */
function publish(name, text) {
  const path = join(engineFolder, name);
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(engineFolder, { recursive: true });
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

/**
 * A module whose default export is a string.
 * @param {string} name
 * @param {string} text
 */
function publishString(name, text) {
  publish(`${name}.js`, `export default ${JSON.stringify(text)};\n`);
  publish(`${name}.d.ts`, 'declare const text: string;\nexport default text;\n');
}

async function configureWasm() {
  const { folder, env } = await emscripten();
  const toolchain = join(folder, 'cmake/Modules/Platform/Emscripten.cmake');
  return { env, folder: await configure('wasm', [`-DCMAKE_TOOLCHAIN_FILE=${toolchain}`], env) };
}

/** The headers that the wasm is compiled against. Configuring puts them there. */
export async function wasmSysroot() {
  await withLock(engineFolder, configureWasm);
  const { folder, env } = await emscripten();
  const cache = outputOf(join(folder, 'em-config'), ['CACHE'], '', env);
  if (!cache) throw new Stop('Emscripten did not say where its headers are.');
  return join(cache.trim(), 'sysroot');
}

/** Writes the modules that web/engine imports as `#built/…`, and checks its types against them. */
export function buildEngine() {
  return withLock(engineFolder, async () => {
    const { folder, env } = await configureWasm();
    const core = join(folder, 'wasm/bindings/core');
    announce(`Building the wasm${existsSync(`${core}.wasm`) ? '' : ' (a few minutes, once)'}`);
    await compile(folder, env);
    // The glue is handed its module. Left in, this address would make bundlers look for a file.
    const glue = readFileSync(`${core}.js`, 'utf8')
      .replace(/new URL\("core\.wasm",import\.meta\.url\)\.href/, '""')
      .replaceAll('import.meta.url', '""');
    publish('glue.js', glue);
    publish('glue.d.ts', readFileSync(`${core}.d.ts`, 'utf8'));
    await runPackage('tsc', ['--project', 'tsconfig.worker.json']);
    await bundle('worker', { outDir: join(folder, 'worker') });
    publishString('worker', readFileSync(join(folder, 'worker/worker.js'), 'utf8'));
    // Deflating before base64 lets gzip win back nearly all that base64 adds.
    const wasm = deflateSync(readFileSync(`${core}.wasm`), { level: 9 });
    publishString('wasm', wasm.toString('base64'));
  });
}
