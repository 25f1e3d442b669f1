import { z } from 'zod'
import { ONE_EMOJI, type Emoji } from './emoji'
import { LONGEST_IDENTIFIER } from './limits'
import { perLanguage } from './translations'
import type { Subject } from './variables'
import type { Named } from './vocabulary'
import type { WrittenCell } from './written-cell'

// The page's content policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true })

/** What a key takes. Messages, forgiving reading and the editor's help all come from this. */
export type Accepts =
  | { type: 'number'; low: number; high: number; words?: readonly string[] }
  /** `words` is there only for a key that is asked as the round starts, and lists what it takes beside a number. */
  | { type: 'formula'; low?: number; high?: number; subjects: readonly Subject[]; words?: readonly string[] }
  /** A name that the file gives to something. */
  | { type: 'name' }
  /** A name that the file gave to something `of` these sorts, or one of the words; with `list`, several too; with `cell`, an `[x, y]` of formulas. */
  | { type: 'names'; of: readonly Named[]; words: readonly string[]; list?: true; cell?: true }
  | { type: 'numbers'; parts: readonly string[]; largest?: number }
  | { type: 'word'; words: readonly string[]; emoji?: true }
  | { type: 'text'; longest?: number }
  | { type: 'flag'; words?: readonly string[] }
  /** With `worked`, their numbers may be formulas. */
  | { type: 'cells'; worked?: true }
  | { type: 'color' | 'arenas' | 'table' }
  | { type: 'tables'; most: number }

export interface KeyInfo {
  accepts: Accepts
  /** The keys inside a table. */
  keys?: ReadonlyMap<string, KeyInfo>
}

const keyInfos = new WeakMap<z.core.$ZodType, KeyInfo>()

export function infoOf(schema: z.core.$ZodType): KeyInfo {
  const info = keyInfos.get(schema)
  if (info) return info
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return infoOf(schema.unwrap())
  }
  throw new Error('A key of the rule format was declared without a field helper')
}

export function field<Schema extends z.ZodType>(schema: Schema, accepts: Accepts, keys?: KeyInfo['keys']): Schema {
  keyInfos.set(schema, { accepts, keys })
  return schema
}

export function whole(low: number, high: number): z.ZodInt {
  return field(z.int().min(low).max(high), { type: 'number', low, high })
}

export function wholeOr<const Word extends string>(
  word: Word,
  low: number,
  high: number,
): z.ZodUnion<[z.ZodInt, z.ZodLiteral<Word>]> {
  const schema = z.union<[z.ZodInt, z.ZodLiteral<Word>]>([z.int().min(low).max(high), z.literal(word)])
  return field(schema, { type: 'number', low, high, words: [word] })
}

/** A number, or an expression in quotes whose result is clamped to the same range. */
export function formula(
  limits: Partial<Omit<Accepts & { type: 'formula' }, 'type'>> = {},
): z.ZodUnion<[z.ZodInt, z.ZodString]> {
  const { low = -0x80000000, high = 0x7fffffff, subjects = [] } = limits
  const schema = z.union<[z.ZodInt, z.ZodString]>([z.int().min(low).max(high), z.string()])
  return field(schema, { ...limits, type: 'formula', subjects })
}

export function oneOf<const Words extends readonly string[]>(words: Words): z.ZodEnum<z.util.ToEnum<Words[number]>> {
  return field(z.enum(words), { type: 'word', words })
}

/** One of the game's pictures, or any one emoji. */
export function picture<const Words extends readonly string[]>(words: Words): z.ZodType<Words[number] | Emoji, string> {
  return field(z.union([z.enum(words), z.string().regex(ONE_EMOJI) as z.ZodType as z.ZodType<Emoji, string>]), {
    type: 'word',
    words,
    emoji: true,
  })
}

export function flag(): z.ZodBoolean {
  return field(z.boolean(), { type: 'flag' })
}

export function flagOr<const Words extends readonly string[]>(
  ...words: Words
): z.ZodUnion<[z.ZodBoolean, z.ZodEnum<z.util.ToEnum<Words[number]>>]> {
  return field(z.union([z.boolean(), z.enum(words)]), { type: 'flag', words })
}

export function text(longest: number): z.ZodString {
  return field(z.string().max(longest), { type: 'text', longest })
}

/** The most that may be typed for words that show values. */
const LONGEST_WITH_BRACES = 200

/** Words in which a pair of braces shows a value, and so counts as three characters at most. */
export function showingText(longest: number): z.ZodString {
  const fits = (words: string): boolean => words.replace(/\{[^{}]+\}/g, '{0}').length <= longest
  return field(z.string().max(LONGEST_WITH_BRACES).refine(fits), { type: 'text', longest })
}

export function color(): z.ZodString {
  return field(z.string().regex(/^#[0-9a-fA-F]{6}$/), { type: 'color' })
}

const IDENTIFIER = /^[\p{L}_][\p{L}\p{N}_]*$/u

export function ownName(): z.ZodString {
  const schema = z.string().max(LONGEST_IDENTIFIER)
  return field(
    schema.refine((name) => IDENTIFIER.test(name) && name === name.toLowerCase()),
    { type: 'name' },
  )
}

export function nameOf(of: readonly Named[], words: readonly string[] = []): z.ZodString {
  return field(z.string().max(LONGEST_IDENTIFIER), { type: 'names', of, words })
}

/** A zone's name, one of the words, or a cell. */
export function spot(
  words: readonly string[],
  of: readonly Named[] = ['zone'],
): z.ZodType<string | WrittenCell, string | WrittenCell> {
  const schema = z.union([z.string().max(LONGEST_IDENTIFIER), z.tuple([formula(), formula()])])
  return field(schema, { type: 'names', of, words, cell: true })
}

export function namesOf(
  of: readonly Named[],
  words: readonly string[],
): z.ZodUnion<[z.ZodString, z.ZodArray<z.ZodString>]> {
  const name = z.string().max(LONGEST_IDENTIFIER)
  const schema = z.union<[z.ZodString, z.ZodArray<z.ZodString>]>([name, z.array(name).min(1).max(24)])
  return field(schema, { type: 'names', of, words, list: true })
}

/** A list with a number for each part, such as `[w, h]`. */
export function numbers(...parts: string[]): z.ZodArray<z.ZodInt> {
  return field(z.array(z.int().min(0).max(999)).length(parts.length), { type: 'numbers', parts })
}

export function table<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = new Map(Object.entries(shape).map(([key, schema]) => [key, infoOf(schema)]))
  return field(z.strictObject(shape), { type: 'table' }, keys)
}

/** These keys for words, again under each language's key. */
export function translations<Shape extends z.ZodRawShape>(
  shape: Shape,
): { es: z.ZodOptional<z.ZodObject<Shape, z.core.$strict>> } {
  const translation = table(shape).optional()
  return { es: translation, ...perLanguage(() => translation) }
}

export function tables<Table extends z.ZodType>(one: Table, most: number): z.ZodArray<Table> {
  return field(z.array(one).max(most), { type: 'tables', most }, infoOf(one).keys)
}
