import { expect, it } from 'vitest'
import { z } from 'zod'
import { formatStored, parseStored } from '../../src/core/stored-format'

/** Version 2 renamed `player`, 3 changed no field, and 4 made a list of it. */
const FORMAT = {
  name: 'guests',
  version: 4,
  migrations: { 1: ({ player }) => ({ name: player }), 3: ({ name }) => ({ names: name.split('+') }) },
  schema: z.object({ names: z.array(z.string()) }),
  maxBytes: 1000,
}
const read = (fields: object, format = FORMAT) => parseStored(JSON.stringify({ format: 'guests', ...fields }), format)
const names = ['Ana', 'Luis']

it.each([
  { version: 1, player: 'Ana+Luis' },
  { version: 2, name: 'Ana+Luis' },
  { version: 3, name: 'Ana+Luis' },
  { version: 4, names },
])('takes a file of version $version through each later step, and writes the latest', (fields) => {
  expect(JSON.parse(formatStored(read(fields).value, FORMAT))).toEqual({ format: 'guests', version: 4, names })
})

it('migrates before it salvages, so that an old field is not taken for a wrong one', () => {
  const forgiving = { ...FORMAT, defaults: { names: [] } }
  expect(read({ version: 1, player: 'Ana+Luis' }, forgiving)).toEqual({ value: { names }, refusedKeys: [] })
})

it('refuses a newer version, and an old file that its migration cannot take', () => {
  expect(read({ version: 5, names }).fault).toEqual({ code: 'newer' })
  expect(read({ version: 1, player: 7 }).fault).toEqual({ code: 'cut-short' })
})
