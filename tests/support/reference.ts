import { describe, it } from 'vitest';
import { referenceCases } from './reference-files.ts';

/** A suite over a file of outside answers, which shows as skipped where the file is absent. */
export function describeReference<Case>(file: string, suite: (cases: Case[]) => void): void {
  describe(file, () => {
    const cases = referenceCases<Case>(file);
    if (cases) suite(cases);
    else it.skip('is not on this machine', () => {});
  });
}
