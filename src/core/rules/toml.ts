import type { AST } from 'toml-eslint-parser'
import { isTable, pathKey, placeFinder, type Path, type RuleDocument, type Table } from './document'
import { errorAt, excerpt, FILE_START, type Fault, type Place, type Problem } from './problem'
import { explainDecimal } from './toml-diagnosis'
import { parseTomlSyntax, SKIPPED_TABLE } from './toml-syntax'
import { withoutCountry } from './translations'

/** Deeper than any key of the format goes. */
const DEEPEST_PATH = 8

interface Spot {
  key: AST.TOMLNode
  value?: AST.TOMLContentNode
}

// No prototype, so that `__proto__` is a key like any other.
const emptyTable = (): Table => Object.create(null) as Table

const keysOf = (key: AST.TOMLKey): string[] =>
  key.keys.map((part) => withoutCountry((part.type === 'TOMLBare' ? part.name : part.value).toLowerCase()))

/** Where a character of a string's value stands in the file, stepping over quotes and escapes. */
function sourceOffset(text: string, node: AST.TOMLStringValue, wanted: number): number {
  const escape = /\\(?:u[\da-f]{4}|U[\da-f]{8}|x[\da-f]{2}|(\s+)|.)/iy
  let offset = node.range[0] + (node.multiline ? 3 : 1)
  if (node.multiline && text[offset] === '\n') offset++
  for (let passed = 0; offset < node.range[1]; passed++) {
    escape.lastIndex = offset
    const match = node.style === 'basic' ? escape.exec(text) : null
    if (match?.[1]) passed--
    else if (passed === wanted) break
    offset += match?.[0].length ?? 1
  }
  return offset
}

/** Builds plain values from the syntax tree, with keys in lower case, and remembers where each stands. */
class ValueBuilder {
  readonly root = emptyTable()
  readonly spots = new Map<string, Spot>()
  readonly faults: [AST.TOMLNode, Fault][] = []

  constructor(tree: AST.TOMLTopLevelTable) {
    for (const node of tree.body) {
      if (node.type === 'TOMLKeyValue') this.assign(this.root, [], node)
      else if (keysOf(node.key)[0] !== SKIPPED_TABLE) this.addTable(node)
    }
  }

  private addTable(node: AST.TOMLTable): void {
    const opened = this.open(this.root, [], keysOf(node.key), node.key, node.kind === 'array')
    if (opened) for (const pair of node.body) this.assign(...opened, pair)
  }

  private open(from: Table, at: Path, keys: string[], key: AST.TOMLKey, append = false): [Table, Path] | undefined {
    if (at.length + keys.length > DEEPEST_PATH) return this.refuse(key, { code: 'nested-too-deep' })
    let [table, path] = [from, at]
    for (const [index, name] of keys.entries()) {
      const appending = append && index === keys.length - 1
      let child: unknown = (table[name] ??= appending ? [] : emptyTable())
      path = this.mark([...path, name], key)
      if (Array.isArray(child)) {
        if (appending) child.push(emptyTable())
        path = this.mark([...path, child.length - 1], key)
        child = child.at(-1)
      }
      if (!isTable(child)) return this.refuse(key, { code: 'duplicate-key', key: excerpt(name) })
      table = child
    }
    return [table, path]
  }

  private assign(from: Table, at: Path, pair: AST.TOMLKeyValue): void {
    const keys = keysOf(pair.key)
    const name = keys[keys.length - 1]
    const opened = this.open(from, at, keys.slice(0, -1), pair.key)
    if (!opened) return
    const [table, path] = opened
    if (name in table) this.refuse(pair.key, { code: 'duplicate-key', key: excerpt(name) })
    else table[name] = this.valueOf(pair.value, [...path, name], pair.key)
  }

  private valueOf(node: AST.TOMLContentNode, path: Path, key: AST.TOMLNode): unknown {
    if (path.length > DEEPEST_PATH) return this.refuse(node, { code: 'nested-too-deep' })
    this.spots.set(pathKey(path), { key, value: node })
    if (node.type === 'TOMLArray') {
      const items = node.elements.map((item, index) => this.valueOf(item, [...path, index], item))
      return items.includes(undefined) ? undefined : items
    }
    if (node.type === 'TOMLInlineTable') {
      const table = emptyTable()
      for (const pair of node.body) this.assign(table, path, pair)
      return table
    }
    if (node.kind === 'float') return this.refuse(node, { code: 'decimal-number', found: excerpt(node.number) })
    if (node.kind === 'string' && node.value.includes('\uFFFD')) return this.refuse(node, { code: 'bad-bytes' })
    return 'datetime' in node ? node.datetime : node.value
  }

  private mark(path: Path, key: AST.TOMLNode): Path {
    if (!this.spots.has(pathKey(path))) this.spots.set(pathKey(path), { key })
    return path
  }

  private refuse(node: AST.TOMLNode, fault: Fault): undefined {
    this.faults.push([node, fault])
  }
}

export function parseTomlDocument(source: string): RuleDocument {
  const { tree, text, problems } = parseTomlSyntax(source)
  const built = tree && new ValueBuilder(tree)
  const placeAt = placeFinder(text)
  // A lone `[food]` is read as a list of one, so the checks' paths have an index that the file has not.
  const asWritten = (path: Path): Path =>
    path[1] === 0 && !built?.spots.has(pathKey(path.slice(0, 2))) ? path.toSpliced(1, 1) : path
  const spotOf = (path: Path): Spot | undefined =>
    built?.spots.get(pathKey(asWritten(path))) ?? (path.length > 0 ? spotOf(path.slice(0, -1)) : undefined)
  const placeOf = (node?: AST.TOMLNode): Place => (node ? placeAt(node.range[0]) : FILE_START)
  const refused = built?.faults.map(([node, fault]): Problem => errorAt(placeOf(node), fault)) ?? []
  if (tree?.body.length === 0 && problems.length === 0) refused.push(errorAt(FILE_START, { code: 'file-empty' }))
  const lines = source.split('\n')

  return {
    values: built?.root ?? emptyTable(),
    problems: [...problems, ...refused].map((problem) => explainDecimal(lines, problem)),
    isTyped: true,
    partial: problems.length + refused.length > 0,
    keyName: (path) => path.findLast((key) => typeof key === 'string') ?? '',
    keyPlace: (path) => placeOf(spotOf(path)?.key),
    valuePlace(path, offset) {
      const spot = spotOf(path)
      const value = spot?.value
      const inText = offset !== undefined && value?.type === 'TOMLValue' && value.kind === 'string'
      return inText ? placeAt(sourceOffset(text, value, offset)) : placeOf(value ?? spot?.key)
    },
  }
}
