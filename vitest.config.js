import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // These only catch a hang. Speed is judged by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
