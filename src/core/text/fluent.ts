import { FluentBundle, FluentNone, FluentNumber, FluentResource, FluentType } from '@fluent/bundle'
import type { FluentFunction, FluentValue, FluentVariable } from '@fluent/bundle'
import type { Language } from '../languages'
import { isolated } from './direction'
import { localeOf } from './prose'

type Variable = string | number | boolean | readonly string[] | undefined
type Group = Record<string, unknown>

/** A message with variables is a function of them, and one without is its words. */
export type Message<Variables> = string | ((variables: Variables) => string)

/** For a message picked from a group in which only some have variables. */
export function fill<Variables>(message: Message<Variables>, variables: Variables): string {
  return typeof message === 'string' ? message : message(variables)
}

class FluentList extends FluentType<readonly string[]> {
  toString(): string {
    return this.value.join(', ')
  }
}

function toFluent(value: Variable): FluentVariable {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  // Many numbers are typed back into a rule file or a command line, where "2,000" would not do.
  if (typeof value === 'number') return new FluentNumber(value, { useGrouping: false })
  return typeof value === 'object' ? new FluentList(value) : (value ?? '')
}

const itemsOf = (value: FluentValue): readonly string[] => (value instanceof FluentList ? value.value : [])

/** What a message can call. docs/text.md describes each. */
function functionsFor(language: Language): Record<string, FluentFunction> {
  const locale = localeOf(language)
  return {
    // Two right-to-left names with a comma between them would pass for one phrase, so each is isolated.
    AND: ([list]) => new Intl.ListFormat(locale).format(itemsOf(list).map(isolated)),
    OR: ([list]) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(itemsOf(list)),
    JOIN: ([list, between]) => itemsOf(list).join(String(between)),
    COUNT: ([list]) => new FluentNumber(itemsOf(list).length),
    GIVEN: ([value]) => (value === '' || value instanceof FluentNone ? 'no' : 'yes'),
  }
}

/** Searches a parsed pattern, and the messages that it refers to. */
function hasVariables(bundle: FluentBundle, part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false
  const { type, name } = part as { type?: string; name: string }
  if (type === 'mesg') return hasVariables(bundle, bundle.getMessage(name))
  return type === 'var' || Object.values(part).some((inner) => hasVariables(bundle, inner))
}

/** The id `title_play` in screens.ftl is `screens.title.play`. The ids in keys.ftl are a rule file's keys, kept whole. */
function pathOf(file: string, id: string): string[] {
  return [...file.split('.'), ...(file === 'keys' ? [id.replaceAll('-', '.')] : id.split('_'))]
}

/** Numbered messages make an array. */
function groupFor(group: Group, [key, ...rest]: string[]): Group {
  return rest.length === 0 ? group : groupFor((group[key] ??= rest[0] === '0' ? [] : {}) as Group, rest)
}

function addMessages(tree: Group, language: Language, file: string, source: string): void {
  // Fluent's isolation marks would end up in files and terminals. The page isolates text as it draws it.
  const bundle = new FluentBundle(language, { functions: functionsFor(language), useIsolating: false })
  const resource = new FluentResource(source)
  bundle.addResource(resource)
  for (const { id, value } of resource.body) {
    const format = (variables: Record<string, Variable>): string => {
      const entries = Object.entries(variables).map(([name, each]) => [name, toFluent(each)])
      // Given a list for its errors, Fluent does not throw on a variable that was left out.
      return bundle.formatPattern(value ?? '', Object.fromEntries(entries), [])
    }
    const path = pathOf(file, id)
    const [group, key] = [groupFor(tree, path), path[path.length - 1]]
    // The code calls a message or reads it as the English is written, whatever a translation does with the variables.
    const isCalled = key in group ? typeof group[key] === 'function' : hasVariables(bundle, value)
    group[key] = isCalled ? format : format({})
  }
}

/** The text of Fluent files, by path. */
export type Files = Record<string, string>

/**
 * Turns Fluent files into one tree of messages, with the English for any that they lack. The caller knows its type.
 * A branch is parsed when it is first read, so the title does not wait for the workshop's words.
 */
export function parseMessages<Tree>(language: Language, files: Files, english: Files = {}): Tree {
  const listed = (spoken: Language, byPath: Files): { spoken: Language; file: string; source: string }[] =>
    Object.entries(byPath).map(([path, source]) => ({ spoken, file: path.replace(/.*\/|\.ftl$/g, ''), source }))
  const sources = [...listed('en', english), ...listed(language, files)]
  const branchOf = ({ file }: { file: string }): string => file.split('.')[0]
  const parsed: Group = {}
  const parse = (branch: string): unknown => {
    for (const each of sources) if (branchOf(each) === branch) addMessages(parsed, each.spoken, each.file, each.source)
    return parsed[branch]
  }
  const getters = sources.map(branchOf).map((key) => [key, { enumerable: true, get: () => parsed[key] ?? parse(key) }])
  return Object.defineProperties({}, Object.fromEntries(getters)) as Tree
}
