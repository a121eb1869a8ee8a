import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/paths.js';

/** The cases in a file of outside answers, if the file is on this machine. */
export function referenceCases<Case>(file: string): Case[] | undefined {
  const path = join(root, '../shared/data', file);
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Case[]) : undefined;
}
