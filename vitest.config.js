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

const OWN_COMMANDS = ['slow', 'cross-browser'];

/**
 * @param {string} name
 * @param {{ include: string[], exclude?: string[] }} files
 */
const suite = (name, files) => ({
  test: {
    name,
    ...files,
    // The limits only catch a hang. Speed is judged by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A browser on a busy machine can lose a click. The report names each test that was run again.
    retry: process.env.CI ? 1 : 0,
  },
});

export default defineConfig({
  test: {
    // The default leaves a processor idle, which is half of a small machine.
    maxWorkers: Math.min(8, availableParallelism()),
    reporters: process.env.CI ? ['default', failOnSkip] : ['default'],
    projects: [
      suite('main', {
        include: ['tests/**/*.test.ts'],
        exclude: OWN_COMMANDS.map((name) => `tests/${name}/**`),
      }),
      ...OWN_COMMANDS.map((name) => suite(name, { include: [`tests/${name}/**/*.test.ts`] })),
    ],
  },
});
