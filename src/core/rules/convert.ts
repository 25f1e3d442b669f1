import { parseBatchDocument, withoutRemarks } from './batch'
import { useOf } from './check-slips'
import { isTable, keyInfoAt, plainText, type Table } from './document'
import { treeOf } from './expression/parse'
import { findSlip } from './expression/slips'

/** An expression that TOML's check would take for a slip gets the double brackets that say it is meant. */
function insisted(table: string[], key: string, value: unknown): unknown {
  const isFormula = typeof value === 'string' && keyInfoAt([...table, key])?.accepts.type === 'formula'
  return isFormula && findSlip(value, treeOf(value), useOf(key)) ? `((${value}))` : value
}

/** JSON spells text, whole numbers and flags as TOML does. */
function formatPairs(table: Table, ...path: string[]): string[] {
  return Object.entries(table)
    .filter(([, value]) => value !== undefined && !isTable(value) && !(Array.isArray(value) && value.length > 0))
    .map(([key, value]) => `${key} = ${JSON.stringify(insisted(path, key, value))}`)
}

function formatToml(values: Table): string {
  const blocks = [formatPairs(values)]
  for (const [key, value] of Object.entries(values)) {
    if (isTable(value)) blocks.push([`[${key}]`, ...formatPairs(value, key)])
    for (const item of Array.isArray(value) ? value.filter(isTable) : []) {
      const translated = Object.entries(item).flatMap(([language, texts]) =>
        isTable(texts) ? formatPairs(texts, key, language).map((pair) => `${language}.${pair}`) : [],
      )
      blocks.push([`[[${key}]]`, ...formatPairs(item, key), ...translated])
    }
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
