import { defineConfig } from 'vitest/config'

const SCREENS = 'test/e2e/screens.test.ts'
/** These try every mode, recipe or fault in turn. `npm run test:sweeps` runs them and the screens. */
const SWEEPS = [
  'test/core/bots/strengths.test.ts',
  'test/core/engine/properties.test.ts',
  'test/main/archive/disk-faults.test.ts',
  'test/renderer/editing/recipes-played.test.ts',
  'test/rules/twists-played.test.ts',
]
const inElectron = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } }

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/{e2e,package,bench}/**', ...SWEEPS],
          testTimeout: 60_000,
        },
      },
      { extends: true, test: { name: 'sweeps', include: SWEEPS, testTimeout: 60_000 } },
      // The tour of the screens steers no snake, so it can share the machine with the sweeps.
      { extends: true, test: { ...inElectron, name: 'screens', include: [SCREENS] } },
      // These play against the clock, so they run afterwards, one at a time.
      {
        extends: true,
        test: {
          ...inElectron,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          exclude: [SCREENS],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
})
