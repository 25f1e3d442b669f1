import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT, readJson, run } from './tools.js'

/** @returns {string[]} */
function missingOrStale() {
  const locked = readJson('package-lock.json').packages
  return Object.keys(readJson('package.json').devDependencies).filter((name) => {
    const manifest = join('node_modules', name, 'package.json')
    return (
      !existsSync(join(PROJECT, manifest)) || readJson(manifest).version !== locked[`node_modules/${name}`]?.version
    )
  })
}

/** @returns {void} */
export function installNpmPackages() {
  const wanted = missingOrStale()
  if (wanted.length === 0) return
  if (lstatSync(join(PROJECT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Error(`node_modules is a link to another folder. Install these there: ${wanted.join(', ')}`)
  }
  const npm = process.env.npm_execpath
  if (!npm) throw new Error('Run this through npm, as in "npm start".')
  console.error('Installing packages…')
  // No package needs its install script, and this project's own would build once too often.
  run(process.execPath, [npm, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'])
}
