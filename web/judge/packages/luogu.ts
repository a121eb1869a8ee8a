import { TIME_LIMIT_MS } from '../runner.ts';
import {
  checkerFile,
  MEMORY_MB,
  testFiles,
  withoutFormatVerdict,
  type Material,
  type Package,
} from './material.ts';

/** Luogu takes the tests alone, with no folder and no other file. */
export function luoguPackage({ problem, tests }: Material): Package {
  const limits = tests.map(
    ({ number }) =>
      `${number}.in:\n  timeLimit: ${TIME_LIMIT_MS}\n  memoryLimit: ${MEMORY_MB * 1024}\n`,
  );
  return new Map([
    ['config.yml', limits.join('')],
    ...checkerFile('checker.cpp', withoutFormatVerdict(problem)),
    ...testFiles(tests, 'out', ({ number }) => String(number)),
  ]);
}
