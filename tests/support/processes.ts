import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { join } from 'node:path';
import { root } from './paths.ts';

export const CLI = join(root, 'lib/node/cli.js');
export const LIBRARY = join(root, 'lib/node/index.js');

/** Runs to the end. One that hangs is ended, and has no status. */
export function execute(command: string, args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    timeout: 100_000,
    maxBuffer: 1 << 28,
    ...options,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

export const oddgrid = (args: string[], input: string | Uint8Array = '') =>
  execute(process.execPath, [CLI, ...args], { input });

/** Runs a module in a Node of its own, with the built library as `oddgrid`. */
export function withLibrary(script: string, flags: string[] = []) {
  const source = `import * as oddgrid from ${JSON.stringify(LIBRARY)};\n${script}`;
  return execute(process.execPath, [...flags, '--input-type=module', '--eval', source]);
}
