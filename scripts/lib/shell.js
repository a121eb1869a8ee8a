import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { root } from './paths.js';

/** A failure that its message explains, with no need for a stack trace. */
export class Stop extends Error {}

/**
 * Standard output is left to results: `npm pack` and `npm run bench` print theirs there.
 * @param {string} message
 */
export function announce(message) {
  process.stderr.write(`▸ ${message}\n`);
}

/** @type {Set<import('node:child_process').ChildProcess>} */
const children = new Set();
process.on('exit', () => children.forEach((child) => child.kill()));

/**
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, output?: 'progress' | 'results' | 'on-failure' }} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, { env, output = 'progress' } = {}) {
  const child = spawn(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: output === 'on-failure' ? 'pipe' : ['ignore', output === 'results' ? 1 : 2, 2],
  });
  children.add(child);
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => (log += String(chunk)));
  }
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Stop(`Could not run ${command}: ${error.message}`)));
    child.on('close', (code, signal) => {
      children.delete(child);
      if (code === 0) resolve();
      else reject(new Stop(`${log}${basename(command)} failed (${signal ?? `exit ${code}`}).`));
    });
  });
}

/**
 * Runs a program from node_modules.
 * @param {string} name
 * @param {string[]} args
 * @param {Parameters<typeof run>[2]} [options]
 */
export function runPackage(name, args, options) {
  return run(join(root, 'node_modules/.bin', name), args, options);
}

/**
 * What a command prints, or undefined when it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @param {string} [input]
 * @param {NodeJS.ProcessEnv} [env] what to add to the environment
 */
export function outputOf(command, args, input = '', env = {}) {
  const { status, stdout } = spawnSync(command, args, {
    cwd: root,
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  return status === 0 ? stdout : undefined;
}

/**
 * The first of these programs that is on the PATH and passes the check.
 * @param {string[]} names
 * @param {(path: string) => boolean} [suits]
 */
export function findProgram(names, suits = () => true) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
      } catch {
        return false;
      }
      return suits(path);
    });
}
