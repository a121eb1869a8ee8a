import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { referenceFolder } from '../../scripts/lib/paths.js';

export const hasReference = existsSync(referenceFolder);

/** The cases in one file of the answers that are kept outside the repository. */
export const referenceCases = <Case>(file: string) =>
  JSON.parse(readFileSync(join(referenceFolder, file), 'utf8')) as Case[];
