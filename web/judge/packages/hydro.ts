import { checkerFile, MEMORY_MB, testFiles, type Material, type Package } from './material.ts';

/** By default Hydro refuses a problem whose tests' limits add up to more. */
const TOTAL_MS = 60_000;

function inMarkdown({ t, problem: { statement }, samples }: Material): string {
  const fenced = (kind: string, text: string) => `\`\`\`${kind}\n${text}\`\`\``;
  const parts = [
    t(statement.story),
    `## ${t('statement.input')}`,
    t(statement.input),
    `## ${t('statement.output')}`,
    t(statement.output),
    ...samples.flatMap(({ number, input, answer }) => [
      fenced(`input${number}`, input),
      fenced(`output${number}`, answer),
    ]),
  ];
  return `${parts.join('\n\n')}\n`;
}

/** Hydro knows C++ by the ending `.cc`. */
export function hydroPackage(material: Material): Package {
  const { puzzle, title, problem, tests } = material;
  const config = [
    `time: ${Math.floor(TOTAL_MS / tests.length)}ms`,
    `memory: ${MEMORY_MB}m`,
    ...(problem.checker ? ['checker_type: testlib', 'checker: checker.cc'] : []),
    'subtasks:\n  - score: 100\n    type: min\n    cases:',
    ...tests.map(({ number }) => `      - input: ${number}.in\n        output: ${number}.out`),
  ];
  const files: [string, string][] = [
    ['problem.yaml', `title: ${title}\ntag:\n  - ${problem.statement.source}\n`],
    ['problem.md', inMarkdown(material)],
    ['std/solution.cc', problem.solutions.cpp],
    ['std/solution.py', problem.solutions.py],
    ['testdata/config.yaml', `${config.join('\n')}\n`],
    ...checkerFile('testdata/checker.cc', problem.checker),
    ...testFiles(tests, 'out', ({ number }) => `testdata/${number}`),
  ];
  return new Map(files.map(([path, text]) => [`${puzzle}/${path}`, text]));
}
