import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const RELEASED = join(import.meta.dirname, '../fixtures/released')

export const readText = (name: string) => readFileSync(join(RELEASED, name), 'utf8')
export const readJson = (name: string) => JSON.parse(readText(name))
