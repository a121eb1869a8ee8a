import type { Message } from '../../messages/index.ts';
import { TIME_LIMIT_MS } from '../runner.ts';
import {
  MEMORY_MB,
  testFiles,
  withoutFormatVerdict,
  type Material,
  type Package,
} from './material.ts';

/** For QingdaoU's Import Problem, which numbers the problems of a zip from 1. */
export function qduojPackage({ t, puzzle, title, problem, tests, samples }: Material): Package {
  const { statement, solutions } = problem;
  const html = (words?: Message) => ({ format: 'html', value: words ? `<p>${t(words)}</p>` : '' });
  const checker = withoutFormatVerdict(problem);
  const about = {
    display_id: puzzle,
    title,
    description: html(statement.story),
    input_description: html(statement.input),
    output_description: html(statement.output),
    hint: html(),
    samples: samples.map(({ input, answer }) => ({ input, output: answer })),
    source: statement.source,
    tags: [statement.source],
    rule_type: 'ACM',
    time_limit: TIME_LIMIT_MS,
    memory_limit: MEMORY_MB,
    test_case_score: tests.map(({ number }) => ({
      score: 1,
      input_name: `${number}.in`,
      output_name: `${number}.out`,
    })),
    template: {},
    spj: checker ? { code: checker, language: 'C++' } : null,
    answers: [
      { code: solutions.cpp, language: 'C++' },
      { code: solutions.py, language: 'Python3' },
    ],
  };
  return new Map([
    ['1/problem.json', `${JSON.stringify(about, null, 2)}\n`],
    ...testFiles(tests, 'out', ({ number }) => `1/testcase/${number}`),
  ]);
}
