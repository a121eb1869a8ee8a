import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { bundle } from './bundle.js';
import { compile, configure } from './cmake.js';
import { emscripten } from './emscripten.js';
import { withLock } from './lock.js';
import { buildFolder } from './paths.js';
import { announce, outputOf, Stop } from './shell.js';

const engineFolder = join(buildFolder, 'engine');

/**
 * @param {string} name
 * @param {string} text
 */
function isPublished(name, text) {
  const path = join(engineFolder, name);
  return existsSync(path) && readFileSync(path, 'utf8') === text;
}

/**
 * A reader of the folder sees the old file or the new one, never a part.
 * @param {string} name
 * @param {string} text
 */
function publish(name, text) {
  const path = join(engineFolder, name);
  if (isPublished(name, text)) return;
  mkdirSync(engineFolder, { recursive: true });
  writeFileSync(`${path}.new`, text);
  renameSync(`${path}.new`, path);
}

/** @param {string} text */
const asModule = (text) => `export default ${JSON.stringify(text)};\n`;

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

/**
 * Packing before base64 lets gzip win back nearly all that base64 adds.
 * @param {Buffer} wasm
 */
async function publishWasm(wasm) {
  const deflated = asModule(deflateSync(wasm, { level: 9 }).toString('base64'));
  if (isPublished('wasm-deflated.js', deflated)) return;
  const { compress } = await import('lzma1');
  publish('wasm-lzma.js', asModule(Buffer.from(compress(wasm)).toString('base64')));
  publish('wasm-deflated.js', deflated);
}

/** Writes the modules that web/engine/built describes. */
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
    const unpacker = readFileSync(join(folder, 'wasm/unpacker/unpacker.wasm'), 'base64');
    publish('unpacker.js', asModule(unpacker));
    await bundle('worker', { outDir: join(folder, 'worker') });
    publish('worker.js', asModule(readFileSync(join(folder, 'worker/worker.js'), 'utf8')));
    await publishWasm(readFileSync(`${core}.wasm`));
  });
}
