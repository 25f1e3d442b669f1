import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT, readJson } from './tools.js'

/** Where Vite lists the libraries that went into each bundle. */
export const BUNDLE_LICENCES = 'licences.json'
export const LICENCES = join('out', 'THIRD-PARTY-LICENCES.txt')

/** Vite does not list these, since a style sheet takes only a file from each. */
const FONTS = ['@fontsource/baloo-2', '@fontsource/m-plus-rounded-1c']

const HEADING = `Víboras contains the libraries below. The licences of Electron and Chromium are in LICENSE.electron.txt and
LICENSES.chromium.html, which come with the desktop packages.

mediabunny is used unchanged, under the Mozilla Public License 2.0. Its source is at
https://github.com/Vanilagy/mediabunny.`

/** @returns {void} */
export function gatherLicences() {
  const sections = ['main', 'renderer'].flatMap((bundle) => {
    /** @type {{ name: string, version: string, identifier?: string, text?: string }[]} */
    const libraries = readJson('out', bundle, BUNDLE_LICENCES)
    rmSync(join(PROJECT, 'out', bundle, BUNDLE_LICENCES))
    return libraries.map(({ name, version, identifier, text }) => `${name} ${version} (${identifier})\n\n${text ?? ''}`)
  })
  for (const name of FONTS) {
    const { version, license } = readJson('node_modules', name, 'package.json')
    const text = readFileSync(join(PROJECT, 'node_modules', name, 'LICENSE'), 'utf8')
    sections.push(`${name} ${version} (${license})\n\n${text}`)
  }
  const rule = `\n\n${'-'.repeat(80)}\n\n`
  writeFileSync(join(PROJECT, LICENCES), `${[HEADING, ...[...new Set(sections)].sort()].join(rule)}\n`)
}
