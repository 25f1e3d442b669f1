import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PROJECT } from './tools.js'

const BUNDLES = join(PROJECT, 'out', 'scripts')
const BENCHMARKS = join(PROJECT, 'test', 'bench')
const BENCHMARK = '.bench.ts'

/** A bundled module still finds its files from where its source is. @type {import('vite').Plugin} */
const keepSourcePaths = {
  name: 'keep-source-paths',
  enforce: 'pre',
  transform: (code, path) =>
    code
      .replaceAll('import.meta.dirname', JSON.stringify(dirname(path)))
      .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href)),
}

/**
 * Bundles a TypeScript file and runs it on plain Node, at the speed of the shipped code. Tells whether it succeeded.
 * @param {string} source
 * @param {string[]} [args]
 * @returns {Promise<boolean>}
 */
export async function runScript(source, args = []) {
  const { build } = await import('vite')
  await build({
    configFile: false,
    root: PROJECT,
    logLevel: 'warn',
    plugins: [keepSourcePaths],
    build: { ssr: source, outDir: BUNDLES, target: 'node20' },
  })
  const bundle = join(BUNDLES, `${basename(source, '.ts')}.js`)
  return spawnSync(process.execPath, ['--expose-gc', bundle, ...args], { cwd: PROJECT, stdio: 'inherit' }).status === 0
}

/** @param {string[]} names All of them when empty. @returns {Promise<void>} */
export async function runBenchmarks(names) {
  const known = readdirSync(BENCHMARKS).flatMap((file) => (file.endsWith(BENCHMARK) ? [basename(file, BENCHMARK)] : []))
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) throw new Error(`There is no benchmark called ${unknown}. Choose from: ${known.join(', ')}.`)
  const failed = []
  for (const name of names.length > 0 ? names : known) {
    console.log(`\n# ${name}`)
    if (!(await runScript(join(BENCHMARKS, name + BENCHMARK)))) failed.push(name)
  }
  if (failed.length > 0) throw new Error(`These benchmarks failed: ${failed.join(', ')}.`)
}
