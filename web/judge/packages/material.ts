import type { Call, CallOptions } from '../../engine/operations.ts';
import type { Translator } from '../../messages/index.ts';
import { MODELS } from '../../model/puzzles.ts';
import type { Puzzle } from '../../model/state.ts';
import { FAMILY_NAMES } from '../families.ts';
import type { Problem } from '../problem.ts';
import { PROBLEMS } from '../problems.ts';
import { testSet, type NamedTest } from '../test-set.ts';

export const MEMORY_MB = 256;

export interface WrittenTest extends NamedTest {
  /** From 1, for judges that take no padding. */
  number: number;
  isSample: boolean;
  input: string;
  answer: string;
}

/** All that any judge's package is made of. */
export interface Material {
  t: Translator;
  puzzle: Puzzle;
  title: string;
  problem: Problem;
  tests: WrittenTest[];
  samples: WrittenTest[];
}

/** Texts by their paths. */
export type Package = Map<string, string>;

export async function materialOf(
  call: Call,
  t: Translator,
  puzzle: Puzzle,
  onProgress?: CallOptions['onProgress'],
): Promise<Material> {
  const problem = PROBLEMS[puzzle];
  const set = testSet(puzzle);
  const tests: WrittenTest[] = [];
  for (const test of set) {
    onProgress?.(tests.length / set.length);
    const [input, answer] = [
      await problem.inputOf(call, test.item),
      await problem.answerOf(call, test.item),
    ];
    tests.push({
      ...test,
      number: tests.length + 1,
      isSample: test.family === FAMILY_NAMES.sample,
      input,
      answer,
    });
  }
  const samples = tests.filter(({ isSample }) => isSample);
  return { t, puzzle, title: MODELS[puzzle].name, problem, tests, samples };
}

/** Each test's input, and its answer with `ending`. */
export const testFiles = (
  tests: WrittenTest[],
  ending: string,
  stemOf: (test: WrittenTest) => string,
) =>
  tests.flatMap((test): [string, string][] => [
    [`${stemOf(test)}.in`, test.input],
    [`${stemOf(test)}.${ending}`, test.answer],
  ]);

/** A checker at `path`, where the problem needs one. */
export const checkerFile = (path: string, checker: string | undefined): [string, string][] =>
  checker ? [[path, checker]] : [];

/** For a judge that takes testlib's "wrong output format" for a fault of its own. */
export const withoutFormatVerdict = ({ checker }: Problem) =>
  checker && `#define NO_FORMAT_VERDICT\n${checker}`;
