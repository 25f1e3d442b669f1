import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'

const PAGE = join(import.meta.dirname, '../../src/renderer')

it('defines each class in one style sheet, since all of them reach every screen', () => {
  const sheets = readdirSync(PAGE, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.css'))
  const classes = sheets.flatMap((sheet) => [
    ...new Set(readFileSync(join(PAGE, sheet), 'utf8').match(/^\.[\w-]+(?= \{$|,$)/gm)),
  ])
  expect(classes).toContain('.tally')
  expect(classes.filter((name, index) => classes.indexOf(name) < index)).toEqual([])
})
