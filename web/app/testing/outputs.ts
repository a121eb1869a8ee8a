import { OddgridError } from '../../engine/error.ts';
import { testNamed, type NamedTest } from '../../judge/test-set.ts';
import { message } from '../../messages/index.ts';
import { mayBeOutput, rankOf } from './drops.ts';

/** The file that answers each test. Throws when there is none at all, or when two are as likely. */
export function outputsAmong<File extends { path: string }>(
  files: File[],
  tests: NamedTest[],
): Map<NamedTest, File> {
  const paths = new Set(files.map(({ path }) => path));
  // An answer that lies beside its input came with the set, and would always be accepted.
  const isOurs = (path: string) => path.endsWith('.ans') && paths.has(`${path.slice(0, -3)}in`);
  const candidates = files
    .filter(({ path }) => mayBeOutput(path) && !isOurs(path))
    .sort((first, second) => rankOf(first.path) - rankOf(second.path));

  const outputs = new Map<NamedTest, File>();
  for (const file of candidates) {
    const test = testNamed(tests, file.path);
    if (!test) continue;
    const rival = outputs.get(test);
    if (!rival) outputs.set(test, file);
    else if (rankOf(rival.path) === rankOf(file.path)) {
      const names = { first: rival.path, second: file.path, test: test.name };
      throw new OddgridError('ambiguous', message('tests.twoOutputs', names));
    }
  }
  if (outputs.size) return outputs;
  throw new OddgridError('bad-argument', message('tests.noOutputs', { last: tests.at(-1)!.name }));
}
