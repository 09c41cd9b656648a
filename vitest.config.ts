import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { gradecase: fileURLToPath(new URL('harness/index.ts', import.meta.url)) } },
  test: {
    include: ['{harness,reference,cases,scenarios}/**/*.test.ts'],
    // Tests run real compilers on machines of any speed: this catches hangs, and measures nothing.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: '100%',
  },
});
