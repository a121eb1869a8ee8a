import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { announce } from './shell.js';

const HEARTBEAT_MS = 2_000;
const STALE_MS = 60_000;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/**
 * The holder was killed. Its heartbeat tells even when another process has inherited its id.
 * @param {string} path
 */
function isStale(path) {
  try {
    if (Date.now() - statSync(path).mtimeMs > STALE_MS) return true;
    const holder = Number(readFileSync(path, 'utf8'));
    if (holder) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** @param {string} path */
function tryToTake(path) {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    return false;
  }
}

/**
 * Only one waiter may clear a stale lock, or it could clear the lock that another has just taken.
 * @param {string} path
 */
function clearIfStale(path) {
  if (!isStale(path)) return;
  const guard = `${path}.clearing`;
  if (isStale(guard)) rmSync(guard, { force: true });
  if (!tryToTake(guard)) return;
  if (isStale(path)) rmSync(path, { force: true });
  rmSync(guard, { force: true });
}

/**
 * Does the work while no other process does work on the same target.
 * @template T
 * @param {string} target
 * @param {() => Promise<T>} work
 */
export async function withLock(target, work) {
  const path = `${target}.lock`;
  mkdirSync(dirname(path), { recursive: true });
  for (let tries = 0; !tryToTake(path); tries++) {
    if (tries === 5) announce(`Waiting for another run that is working on ${target}`);
    clearIfStale(path);
    await sleep(200);
  }
  const heartbeat = setInterval(() => utimesSync(path, new Date(), new Date()), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(path, { force: true });
  }
}
