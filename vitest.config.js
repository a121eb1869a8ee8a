import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/**
 * A check whose program or data is missing is skipped. In CI that would hide it for good.
 * @type {import('vitest/node').Reporter}
 */
const failOnSkip = {
  onTestRunEnd(files) {
    for (const test of files.flatMap((file) => [...file.children.allTests('skipped')])) {
      console.error(`With CI set, no test may be skipped: ${test.fullName}`);
      process.exitCode = 1;
    }
  },
};

/**
 * @param {string} name
 * @param {import('vitest/config').TestUserConfig} settings
 */
const project = (name, settings) => ({
  // The limits only catch a hang. Speed is judged by the benchmarks.
  test: { name, testTimeout: 120_000, hookTimeout: 120_000, ...settings },
});

/** @param {string} folder */
const testsIn = (folder) => [`tests/${folder}/**/*.test.ts`];

/** A browser on a busy machine can lose a click. The report names each test that was run again. */
const retry = process.env.CI ? 1 : 0;

const BY_FOLDER = {
  browser: { retry },
  'cross-browser': { retry },
  reference: {},
  slow: { exclude: testsIn('slow/browser') },
  'slow/browser': { retry },
};

export default defineConfig({
  test: {
    // The default leaves a processor idle, which is half of a small machine.
    maxWorkers: Math.min(8, availableParallelism()),
    reporters: process.env.CI ? ['default', failOnSkip] : ['default'],
    projects: [
      project('main', { include: testsIn('*'), exclude: Object.keys(BY_FOLDER).flatMap(testsIn) }),
      ...Object.entries(BY_FOLDER).map(([folder, settings]) =>
        project(folder, { include: testsIn(folder), ...settings }),
      ),
    ],
  },
});
