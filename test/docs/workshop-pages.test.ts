import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { CATALOGUES } from '../../src/core/text/catalogue'
import { DRAFT_FORMAT } from '../../src/main/storage/draft-format'
import { readStoredFile } from '../../src/main/storage/stored-file'
import { addRecipe } from '../../src/renderer/editing/recipes'
import { scratchFolder } from '../main/scratch-folder'

const read = (page: string) => readFileSync(join(import.meta.dirname, '../../docs', page), 'utf8')

it.each(['golden', 'gift', 'ghost'] as const)('shows the %s recipe as the workshop writes it', (recipe) => {
  const [, block] = addRecipe('[[food]]\n', recipe, CATALOGUES.en.workshop.recipes).split('\n\n')
  expect(read('rule-tutorial.md')).toContain(block)
})

it('shows a draft that the game reads', () => {
  const [, example] = /```json\n(.*?)```/s.exec(read('workshop.md'))!
  const path = join(scratchFolder(), 'draft.json')
  writeFileSync(path, example)
  expect(readStoredFile(path, DRAFT_FORMAT)).toMatchObject({ value: { draft: JSON.parse(example).draft } })
})
