import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

const { env } = process;

export const root = resolve(import.meta.dirname, '../..');
export const buildFolder = join(root, 'build');
export const distFolder = resolve(root, env.ODDGRID_DIST || 'dist');

/** Tools are shared by all of a user's checkouts. */
export const cacheFolder = resolve(
  env.ODDGRID_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'oddgrid'),
);

/** Large sets of answers from other programs and papers, which a clone may not have beside it. */
export const referenceFolder = join(root, '../shared/data');
