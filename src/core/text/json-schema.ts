import { z } from 'zod'
import { rulesSchema } from '../rules/schema'

export const SCHEMA_FILE = 'viboras.schema.json'

/** The format as editors understand it, for completion and help. Most of them read no draft later than 7. */
export function formatJsonSchema(): string {
  const schema = z.toJSONSchema(rulesSchema, { io: 'input', target: 'draft-7' })
  return `${JSON.stringify({ title: 'Víboras rule file', ...schema }, null, 2)}\n`
}
