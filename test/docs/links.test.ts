import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, it } from 'vitest'

const PROJECT = resolve(import.meta.dirname, '../..')
const MANUAL = readdirSync(join(PROJECT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
const read = (path: string) => readFileSync(resolve(PROJECT, path), 'utf8')

function anchorsOf(path: string) {
  return [...read(path).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  )
}

it.each(['README.md', ...MANUAL])('%s links only to files and headings that exist', (page) => {
  const broken = [...read(page).matchAll(/\]\(([\w./-]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(PROJECT, dirname(page), file) : join(PROJECT, page)
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

it('names only npm scripts that exist', () => {
  const { scripts } = JSON.parse(read('package.json'))
  const named = ['README.md', ...MANUAL].flatMap((page) => [...read(page).matchAll(/npm run ([\w:]+)/g)])
  expect(named.map(([, name]) => name).filter((name) => !(name in scripts))).toEqual([])
})
