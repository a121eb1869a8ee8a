import type { Call } from '../engine/operations.ts';
import type { Translator } from '../messages/index.ts';
import type { Puzzle } from '../model/state.ts';
import { testsFrom, type Test } from './passes.ts';
import { problemOf, PROBLEMS } from './problems.ts';
import { seededRandom } from './random.ts';

export interface NamedTest extends Test {
  /** As in `07`. */
  name: string;
}

/** The coaches' set. It is always the same, so outputs can be judged long after a download. */
export const testSet = (puzzle: Puzzle): NamedTest[] =>
  [...testsFrom(PROBLEMS[puzzle].suite.forCoaches(), seededRandom(1))].map((test, index) => ({
    ...test,
    name: String(index + 1).padStart(2, '0'),
  }));

/** The test that an output file answers, by the last number in its name. Inputs answer none. */
export function testNamed(tests: NamedTest[], path: string): NamedTest | undefined {
  const name = path.split(/[\\/]/).at(-1)!;
  if (/^\.|\.in$/i.test(name)) return undefined;
  // A browser or a file manager names a second copy "07 (1).out".
  const digits = name
    .replace(/ ?\(\d+\)/g, '')
    .match(/\d+/g)
    ?.at(-1);
  return tests.find((test) => Number(test.name) === Number(digits));
}

function readme(t: Translator, puzzle: Puzzle, tests: NamedTest[]): string {
  const rows = tests.map(
    ({ name, family, item }) => `- ${name}: ${t(family)} (${problemOf(item).measuresOf(item)})\n`,
  );
  const about = t(PROBLEMS[puzzle].about);
  return `${about}\n\n${t('judge.readmeUse')}\n\n${rows.join('')}`;
}

/** One at a time, since the largest are 2 MB each. */
export async function* filesOf(
  call: Call,
  t: Translator,
  puzzle: Puzzle,
): AsyncGenerator<{ name: string; text: string }> {
  const problem = PROBLEMS[puzzle];
  const tests = testSet(puzzle);
  yield { name: 'README.md', text: readme(t, puzzle, tests) };
  yield* problem.extraFiles;
  for (const { name, item } of tests) {
    yield { name: `${name}.in`, text: await problem.inputOf(call, item) };
    yield { name: `${name}.ans`, text: await problem.answerOf(call, item) };
  }
}
