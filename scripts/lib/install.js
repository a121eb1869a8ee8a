import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.js';
import { buildFolder, cacheFolder, root } from './paths.js';
import { announce, findProgram, run } from './shell.js';

/**
 * A folder in the user's cache, filled once. It counts only when marked ready, so an interrupted
 * install starts again. It is filled in place because conda prefixes can't be moved.
 * @param {string} name
 * @param {(folder: string) => Promise<void>} fill
 */
export async function cached(name, fill) {
  const folder = join(cacheFolder, name);
  const mark = join(folder, '.ready');
  if (existsSync(mark)) return folder;
  await withLock(folder, async () => {
    if (existsSync(mark)) return;
    announce(`Installing ${name} in ${cacheFolder} (once)`);
    rmSync(folder, { recursive: true, force: true });
    await fill(folder);
    writeFileSync(mark, '');
  });
  return folder;
}

/**
 * The prefix of one conda-forge package, or undefined when it would take a conda to get it.
 * @param {string} name
 * @param {string} version
 * @param {string[]} companions more packages of that version, for the same prefix
 */
export async function fromConda(name, version, companions = []) {
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  const conda = findProgram(['micromamba', 'mamba', 'conda']) ?? MAMBA_EXE ?? CONDA_EXE;
  const key = `${name}-${version}`;
  if (!conda)
    return existsSync(join(cacheFolder, key, '.ready')) ? join(cacheFolder, key) : undefined;
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const packages = [name, ...companions].map((each) => `${each}=${version}`);
  return cached(key, (prefix) =>
    run(conda, ['create', '--yes', '--prefix', prefix, ...channel, ...packages]),
  );
}

/**
 * @param {string} repository
 * @param {string} tag
 * @param {string} folder
 */
export function cloneTag(repository, tag, folder) {
  const url = `https://github.com/${repository}.git`;
  return run('git', ['clone', '--depth=1', `--branch=${tag}`, url, folder]);
}

/**
 * Installs Debian packages, where that needs no password. Says whether it did.
 * @param {string[]} packages
 */
export async function fromApt(packages) {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return false;
  announce(`Installing ${packages.join(', ')} with apt`);
  await withLock(join(cacheFolder, 'apt'), async () => {
    await run('apt-get', ['update']);
    await run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], {
      env: { DEBIAN_FRONTEND: 'noninteractive' },
    });
  });
  return true;
}

/**
 * @param {string} path
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(path) {
  if (!existsSync(path)) return {};
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  return /** @type {{ packages: ReturnType<typeof packagesIn> }} */ (lock).packages;
}

/** npm writes its record of node_modules last, so an interrupted install fails this check. */
function nodeModulesAreCurrent() {
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export async function installNodeModules() {
  if (nodeModulesAreCurrent()) return;
  await withLock(join(buildFolder, 'node_modules'), async () => {
    if (nodeModulesAreCurrent()) return;
    announce('Installing npm packages');
    // An enclosing `npm install --global` or `npm pack --dry-run` passes its settings down.
    const here = ['--global=false', '--dry-run=false', `--prefix=${root}`];
    await run('npm', [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      ...here,
    ]);
  });
}
