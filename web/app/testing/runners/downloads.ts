import { BuildError } from '../../../judge/runner.ts';
import { message } from '../../../messages/index.ts';
import { isFramed } from '../../elements.ts';
import COMPILERS from './compilers.json';
import type { Files } from './protocol.ts';
import type { Task } from './toolchain.ts';

export type Compiler = keyof typeof COMPILERS;

const CACHE_PREFIX = 'oddgrid-compiler-';
const GZIP_MARK = '31,139';

const fetched = new Map<Compiler, Files>();

/** vite.config.js defines it. */
declare const COMPILER_FOLDERS: Record<Compiler, string>;

/** An iframe stores nothing, and a browser may refuse. Its own cache of files is left then. */
async function inCaches<Result>(use: (storage: CacheStorage) => Promise<Result>) {
  try {
    return isFramed() ? undefined : await use(caches);
  } catch {
    return undefined;
  }
}

const cacheOf = (compiler: Compiler) => CACHE_PREFIX + COMPILER_FOLDERS[compiler];
const namesOf = (compiler: Compiler) =>
  COMPILERS[compiler].files.map((path) => path.split('/').at(-1)!);
const addressOf = (compiler: Compiler, name: string) =>
  `compilers/${COMPILER_FOLDERS[compiler]}/${name}.bin`;
const cached = (compiler: Compiler, name: string) =>
  inCaches((storage) => storage.match(addressOf(compiler, name), { cacheName: cacheOf(compiler) }));

/** What the first run will download, if anything. */
export async function downloadOf(compiler: Compiler) {
  const isCached = async () =>
    (await Promise.all(namesOf(compiler).map((name) => cached(compiler, name)))).every(Boolean);
  return fetched.has(compiler) || (await isCached()) ? undefined : COMPILERS[compiler];
}

async function download(address: string, signal: AbortSignal, onBytes: (count: number) => void) {
  const response = await fetch(address, { signal });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

export async function filesOf(compiler: Compiler, { signal, onProgress }: Task): Promise<Files> {
  if (fetched.has(compiler)) return fetched.get(compiler)!;
  const { name: title, megabytes } = COMPILERS[compiler];
  const refusal = (id: 'run.fromFile' | 'run.noCompiler' | 'run.downloadFailed') =>
    new BuildError('unsupported', message(id, { name: title }));
  if (location.protocol === 'file:') throw refusal('run.fromFile');
  let done = 0;
  const advance = (count: number) =>
    onProgress(
      message('run.downloading', { name: title, megabytes }),
      (done += count) / 1e6 / megabytes,
    );

  const files: Files = {};
  for (const name of namesOf(compiler)) {
    const address = addressOf(compiler, name);
    const kept = await (await cached(compiler, name))?.arrayBuffer();
    const bytes = (files[name] =
      kept ??
      (await download(address, signal, advance).catch(() => {
        throw refusal('run.downloadFailed');
      })));
    // Some hosts answer with a page of their own for any file that they lack.
    if (new Uint8Array(bytes.slice(0, 2)).join() !== GZIP_MARK) throw refusal('run.noCompiler');
    if (kept) continue;
    await inCaches(async (storage) =>
      (await storage.open(cacheOf(compiler))).put(address, new Response(bytes)),
    );
  }
  await inCaches(async (storage) => {
    const isOld = (name: string) =>
      name.startsWith(CACHE_PREFIX + compiler) && name !== cacheOf(compiler);
    await Promise.all((await storage.keys()).filter(isOld).map((name) => storage.delete(name)));
  });
  fetched.set(compiler, files);
  return files;
}
