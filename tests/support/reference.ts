import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { root } from './paths.ts';

/** A suite over a file of outside answers, which shows as skipped where the file is absent. */
export function describeReference<Case>(file: string, suite: (cases: Case[]) => void): void {
  const path = join(root, '../shared/data', file);
  describe(file, () => {
    if (!existsSync(path)) return it.skip('is not on this machine', () => {});
    suite(JSON.parse(readFileSync(path, 'utf8')) as Case[]);
  });
}
