import { z } from 'zod'
import { isTable } from '../rules/document'
import { rulesSchema } from '../rules/schema'
import type { Catalogue } from './catalogue'
import { aboutKey } from './key-help'

export const SCHEMA_FILE = 'viboras.schema.json'

function describe(table: z.core.JSONSchema.JSONSchema, text: Catalogue, path: string[] = []): void {
  for (const [key, property] of Object.entries(table.properties ?? {})) {
    if (typeof property === 'boolean') continue
    property.description = aboutKey([...path, key], text)
    describe(isTable(property.items) ? property.items : property, text, [...path, key])
  }
}

/** The format as editors understand it, for completion and help. Most of them read no draft later than 7. */
export function formatJsonSchema(text: Catalogue): string {
  const schema = z.toJSONSchema(rulesSchema, { io: 'input', target: 'draft-7' })
  describe(schema, text)
  return `${JSON.stringify({ title: 'Víboras rule file', ...schema }, null, 2)}\n`
}
