import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.js';
import { addCompilers } from './compilers.js';
import { withLock } from './lock.js';
import { buildFolder, distFolder, root } from './paths.js';
import { announce, runPackage, Stop } from './shell.js';
import { buildTutorials } from './tutorials.js';

/** An alarm against pulling in something large by accident. It is no target. */
const EMBED_LIMIT = 220_000;

const embedSize = () => gzipSync(readFileSync(join(distFolder, 'oddgrid.js'))).length;

/** ODDGRID_DIST can name any folder, and only an earlier build may be cleared away. */
function holdsOtherFiles() {
  if (distFolder === join(root, 'dist') || !existsSync(distFolder)) return false;
  const names = readdirSync(distFolder);
  return names.length > 0 && !names.includes('app.js') && !names.includes('oddgrid.js');
}

/** @param {string} outDir */
async function bundleSite(outDir) {
  await bundle('page', { outDir, emptyOutDir: true });
  await bundle('embed', { outDir, emptyOutDir: false });
  await buildTutorials(join(outDir, 'tutorials'));
}

export async function buildSite() {
  announce(`Building the site in ${distFolder}`);
  if (holdsOtherFiles()) throw new Stop(`${distFolder} holds other files. Name an empty folder.`);
  const lock = join(buildFolder, encodeURIComponent(distFolder).slice(-200));
  await withLock(lock, async () => {
    await bundleSite(distFolder);
    await addCompilers(distFolder);
  });
  announce(`oddgrid.js is ${embedSize().toLocaleString('en')} bytes gzipped`);
}

export function checkEmbedSize() {
  if (embedSize() <= EMBED_LIMIT) return;
  throw new Stop(`oddgrid.js is over its limit of ${EMBED_LIMIT} bytes gzipped.`);
}

/** Writes lib/, which is all that the package ships. */
export function buildLibrary() {
  const lib = join(root, 'lib');
  return withLock(join(buildFolder, 'lib'), async () => {
    announce('Building the library and the command');
    rmSync(lib, { recursive: true, force: true });
    await bundle('node', { outDir: join(lib, 'node') });
    await bundle('cli', { outDir: join(lib, 'node'), emptyOutDir: false });
    chmodSync(join(lib, 'node/cli.js'), 0o755);
    await bundle('browser', { outDir: join(lib, 'browser') });
    await bundleSite(join(lib, 'site'));
    await runPackage('tsc', ['--project', 'tsconfig.types.json']);
  });
}

/** @param {number | undefined} port */
export async function serveSite(port) {
  const { preview } = await import('vite');
  const server = await preview({
    configFile: false,
    root,
    appType: 'mpa',
    build: { outDir: distFolder },
    preview: { port },
  });
  server.printUrls();
}
