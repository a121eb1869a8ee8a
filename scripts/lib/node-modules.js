import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.js';
import { buildFolder, root } from './paths.js';
import { announce, outputOf, run } from './shell.js';

/** npm picks native bindings for the Node that installs them. */
const THIS_NODE = `${process.version} ${process.platform} ${process.arch}`;
const installerRecord = join(root, 'node_modules/.installed-for');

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
function matchLockFile() {
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

function suitThisNode() {
  if (existsSync(installerRecord)) return readFileSync(installerRecord, 'utf8') === THIS_NODE;
  // They were installed by hand, with a Node that we can't know.
  const works = outputOf(process.execPath, ['--eval', 'import("vite")']) !== undefined;
  if (works) writeFileSync(installerRecord, THIS_NODE);
  return works;
}

/** @param {string} folder one with a lock file */
export function npmCi(folder) {
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  // An enclosing `npm install --global` or `npm pack --dry-run` passes its settings down.
  const here = ['--global=false', '--dry-run=false', `--prefix=${folder}`];
  return run('npm', ['ci', ...flags, ...here], { output: 'logged' });
}

export async function installNodeModules() {
  const areCurrent = () => matchLockFile() && suitThisNode();
  if (areCurrent()) return;
  await withLock(join(buildFolder, 'node_modules'), async () => {
    if (areCurrent()) return;
    announce('Installing npm packages');
    await npmCi(root);
    writeFileSync(installerRecord, THIS_NODE);
  });
}
