import { defineConfig } from 'vitest/config'

/** These steer no snake, so they can share the machine with the sweeps. */
const SCREENS = ['test/e2e/screens.test.ts', 'test/e2e/colour-vision.test.ts']
/** Long stories that play against the clock. They too run with the sweeps, but afterwards. */
const EVENINGS = [
  ...['party', 'pad-evening', 'phones', 'phones-party', 'phones-webkit'],
  ...['challenges', 'first-world', 'clips', 'playground', 'records'],
].map((name) => `test/e2e/${name}.test.ts`)
/** These try every mode, recipe, released file or fault in turn. `npm run test:sweeps` runs them and the screens. */
const SWEEPS = [
  'test/core/bots/strengths.test.ts',
  'test/core/engine/properties.test.ts',
  'test/main/archive/disk-faults.test.ts',
  'test/released/rule-files.test.ts',
  'test/renderer/editing/{builder,editing,recipes,recipes-played}.test.ts',
  'test/rules/twists-played.test.ts',
]
/** These mock nothing and the core keeps no state, so they share one copy of it, which loads and warms up once. */
const PURE = 'test/{core,rules,golden,challenges,docs}/**/*.test.ts'
const inElectron = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } }
/** What plays against the clock runs after the rest, one file at a time. */
const alone = { fileParallelism: false, sequence: { groupOrder: 1 } }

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
          exclude: ['test/{e2e,package,bench}/**', PURE, ...SWEEPS],
          testTimeout: 60_000,
        },
      },
      { extends: true, test: { name: 'core', include: [PURE], exclude: SWEEPS, isolate: false, testTimeout: 60_000 } },
      { extends: true, test: { name: 'sweeps', include: SWEEPS, testTimeout: 60_000 } },
      { extends: true, test: { ...inElectron, name: 'screens', include: SCREENS } },
      { extends: true, test: { ...inElectron, ...alone, name: 'evenings', include: EVENINGS } },
      {
        extends: true,
        test: {
          ...inElectron,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          exclude: [...SCREENS, ...EVENINGS],
          ...alone,
        },
      },
    ],
  },
})
