import { parseBatchDocument, withoutRemarks } from './batch'
import { isTable, plainText, type Table } from './document'

/** JSON spells text, whole numbers and flags as TOML does. */
function formatPairs(table: Table): string[] {
  return Object.entries(table)
    .filter(([, value]) => value !== undefined && !isTable(value) && !(Array.isArray(value) && value.length > 0))
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
}

function formatToml(values: Table): string {
  const blocks = [formatPairs(values)]
  for (const [key, value] of Object.entries(values)) {
    if (isTable(value)) blocks.push([`[${key}]`, ...formatPairs(value)])
    if (Array.isArray(value)) blocks.push(...value.filter(isTable).map((item) => [`[[${key}]]`, ...formatPairs(item)]))
  }
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`
}

/** The TOML that plays the same as a VIBORAS.bat file that has passed the check. Its comments go at the top. */
export function convertBatch(name: string, source: string): string {
  const text = plainText(source)
  const comments = [...withoutRemarks(text).matchAll(/^[ \t]*@?(?:rem\b|::)(.*)$/gim)].map(([, comment]) =>
    `# ${comment.replace(/\p{Cc}/gu, ' ').trim()}`.trimEnd(),
  )
  const toml = formatToml({ name, ...parseBatchDocument(text).values })
  return comments.length > 0 ? `${comments.join('\n')}\n\n${toml}` : toml
}
