import { defineConfig } from 'vitest/config'

/** The tour of every screen, and other long stories in a window. They run with the sweeps. */
const EVENINGS = [
  ...['screens', 'colour-vision', 'party', 'pad-evening', 'phones', 'phones-party', 'phones-webkit'],
  ...[
    'challenges',
    'first-minutes',
    'first-world',
    'clips',
    'playground',
    'records',
    'repainting',
    'webgl',
    'webgl-game',
  ],
].map((name) => `test/e2e/${name}.test.ts`)
/** These try every mode, recipe, released file or fault in turn. `npm run test:sweeps` runs them. */
const SWEEPS = [
  'test/core/bots/strengths.test.ts',
  'test/core/engine/properties.test.ts',
  'test/main/archive/disk-faults.test.ts',
  'test/released/rule-files.test.ts',
  'test/renderer/editing/{builder,editing,ideas-played,recipes,recipes-played}.test.ts',
  'test/rules/twists-played.test.ts',
]
/** These mock nothing and the core keeps no state, so they share one copy of it, which loads and warms up once. */
const PURE = 'test/{core,rules,golden,challenges,docs}/**/*.test.ts'
/** Each has a display of its own and holds the game's clock where it steers, so they can share the machine. */
const inElectron = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } }

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    maxWorkers: '100%',
    setupFiles: 'test/catalogues.ts',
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
      { extends: true, test: { name: 'sweeps', include: SWEEPS, testTimeout: 180_000 } },
      { extends: true, test: { ...inElectron, name: 'evenings', include: EVENINGS } },
      {
        extends: true,
        test: {
          ...inElectron,
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          exclude: EVENINGS,
        },
      },
    ],
  },
})
