import { checkerFile, testFiles, type Material, type Package } from './material.ts';

/** For a person, or a judge of one's own. */
export function plainPackage({ t, problem, tests }: Material): Package {
  const rows = tests.map(
    ({ name, family, item }) => `- ${name}: ${t(family)} (${problem.measuresOf(item)})\n`,
  );
  return new Map([
    ['README.md', `${t(problem.about)}\n\n${t('judge.readmeUse')}\n\n${rows.join('')}`],
    ...checkerFile('checker.cpp', problem.checker),
    ...testFiles(tests, 'ans', ({ name }) => name),
  ]);
}
