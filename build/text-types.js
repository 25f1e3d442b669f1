// Makes the type of the game's text from the English Fluent files, so that a wrong id or variable does not compile.
import { parse, Visitor } from '@fluent/syntax'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { PROJECT } from './tools.js'

/** @import { Message, SelectExpression, FunctionReference, MessageReference, VariableReference } from '@fluent/syntax' */
/** @typedef {Map<string, string | Group>} Group */

const TEXT = join(PROJECT, 'src', 'core', 'text')
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other']
const LIST_FUNCTIONS = ['AND', 'OR', 'JOIN', 'COUNT']

/** @param {SelectExpression} select @returns {string} */
function typeOfSelector({ variants }) {
  const keys = variants.flatMap(({ key }) => (key.type === 'Identifier' ? [key.name] : []))
  if (keys.every((key) => PLURALS.includes(key))) return 'number'
  if (keys.includes('yes')) return 'boolean'
  return keys.includes('other') ? 'string' : keys.map((key) => `'${key}'`).join(' | ')
}

/** Gathers a message's variables, with the types that their uses imply. */
class Variables extends Visitor {
  /** @type {Map<string, string>} */
  types = new Map()
  /** @type {Set<string>} */
  optional = new Set()

  /** @param {Map<string, Message>} siblings */
  constructor(siblings) {
    super()
    this.siblings = siblings
  }

  /** @override @param {VariableReference} node */
  visitVariableReference({ id }) {
    if (!this.types.has(id.name)) this.types.set(id.name, 'string | number')
  }

  /** @override @param {MessageReference} node */
  visitMessageReference({ id }) {
    const message = this.siblings.get(id.name)
    if (!message) throw new Error(`there is no message called ${id.name}`)
    this.visit(message)
  }

  /** @override @param {SelectExpression} node */
  visitSelectExpression(node) {
    if (node.selector.type === 'VariableReference') this.types.set(node.selector.id.name, typeOfSelector(node))
    this.genericVisit(node)
  }

  /** @override @param {FunctionReference} node */
  visitFunctionReference(node) {
    const [first] = node.arguments.positional
    if (first?.type === 'VariableReference') {
      if (node.id.name === 'GIVEN') this.optional.add(first.id.name)
      else if (node.id.name === 'NUMBER') this.types.set(first.id.name, 'number')
      else if (LIST_FUNCTIONS.includes(node.id.name)) this.types.set(first.id.name, 'readonly string[]')
      else throw new Error(`there is no function called ${node.id.name}`)
    }
    this.genericVisit(node)
  }
}

/**
 * Each message of a Fluent file, by id, with its variables' types. Throws on what is not Fluent, with its line.
 * @param {string} path
 * @returns {Map<string, { types: Map<string, string>, optional: Set<string> }>}
 */
export function readMessages(path) {
  const source = readFileSync(path, 'utf8')
  /** @param {{ span?: { start: number } }} entry @param {string} why */
  const fault = ({ span }, why) => new Error(`${path}:${source.slice(0, span?.start).split('\n').length}: ${why}`)
  /** @type {Map<string, Message>} */
  const messages = new Map()
  for (const entry of parse(source, {}).body) {
    if (entry.type === 'Junk') throw fault(entry.annotations[0], entry.annotations[0].message)
    if (entry.type !== 'Message') continue
    if (messages.has(entry.id.name)) throw fault(entry.id, `${entry.id.name} is given twice`)
    messages.set(entry.id.name, entry)
  }
  return new Map(
    [...messages].map(([id, message]) => {
      const variables = new Variables(messages)
      try {
        variables.visit(message)
      } catch (error) {
        throw fault(message.id, /** @type {Error} */ (error).message)
      }
      return [id, variables]
    }),
  )
}

/** @param {Group} group @param {string[]} path @param {string} type @returns {boolean} Whether the place was free. */
function put(group, [key, ...rest], type) {
  const inner = group.get(key) ?? new Map()
  if (typeof inner === 'string' || (rest.length === 0 && inner.size > 0)) return false
  group.set(key, rest.length === 0 ? type : inner)
  return rest.length === 0 || put(inner, rest, type)
}

/** @param {string | Group} node @param {string} indent @returns {string} */
function print(node, indent = '') {
  if (typeof node === 'string') return node
  if (node.has('0')) return 'string[]'
  const lines = [...node].map(([key, inner]) => `${indent}  '${key}': ${print(inner, `${indent}  `)}\n`)
  return `{\n${lines.join('')}${indent}}`
}

/** Groups the messages as `parseMessages` in src/core/text/fluent.ts does. @returns {void} */
export function writeTextTypes() {
  /** @type {Group} */
  const tree = new Map()
  for (const name of readdirSync(join(TEXT, 'en')).filter((each) => each.endsWith('.ftl'))) {
    const file = basename(name, '.ftl')
    if (file === 'bundled') {
      tree.set(file, 'Partial<Record<string, string | ((variables: object) => string)>>')
      continue
    }
    for (const [id, { types, optional }] of readMessages(join(TEXT, 'en', name))) {
      const fields = [...types].map(([each, type]) => `${each}${optional.has(each) ? '?' : ''}: ${type}`)
      const type = fields.length > 0 ? `(variables: { ${fields.join('; ')} }) => string` : 'string'
      const path = [...file.split('.'), ...(file === 'keys' ? [id.replaceAll('-', '.')] : id.split('_'))]
      if (!put(tree, path, type)) throw new Error(`In en/${name}, ${id} makes one name both a message and a group.`)
    }
  }
  const heading = '/* eslint-disable max-lines */\n// Made by build/text-types.js from the files in en/. Edit those.'
  writeFileSync(join(TEXT, 'messages.d.ts'), `${heading}\nexport interface Messages ${print(tree)}\n`)
}
