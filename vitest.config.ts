import { defineConfig } from 'vitest/config'

/** These share one keyboard and one window focus, so they run one at a time. */
const onDesktop = { fileParallelism: false }

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/{e2e,package,bench}/**'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          ...onDesktop,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          sequence: { groupOrder: 1 },
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
})
