import { keyInfoAt, valueAt } from '../../core/rules/document'
import { rulesSchema } from '../../core/rules/schema'
import { addBelow, pairAt, setKey } from './edits'
import { outlineOf } from './outline'

/** A key that the text does not have yet. */
export interface Setting {
  table: string
  key: string
  /** The text with its line in place. */
  add(): string
}

const DEFAULTS = rulesSchema.parse({})

/** Something to start from, for the keys whose default is to be left out. Triggers come with the recipes. */
const EXAMPLES: Record<string, string | number> = {
  'food.owner': 'each',
  'food.value': 3,
  'food.grow': 2,
  'food.points': 10,
  'food.lasts_ms': 5000,
  'food.color': '#4f9dff',
  'arena.edges': 'wrap',
  'round.win_when': 'score >= 30',
}

function keysOf(table: string): [key: string, value: string][] {
  return [...(keyInfoAt([table])?.keys?.keys() ?? [])].flatMap((key) => {
    const value = EXAMPLES[`${table}.${key}`] ?? valueAt(DEFAULTS, table === 'food' ? [table, 0, key] : [table, key])
    return value === undefined ? [] : [[key, JSON.stringify(value)]]
  })
}

/** What could still be set: for the food that the cursor is in, or else the last one, and for the whole mode. */
export function missingSettings(text: string, cursor: number): { food?: number; settings: Setting[] } {
  const outline = outlineOf(text)
  const general = ['snakes', 'round', 'arena'].flatMap((table) =>
    keysOf(table)
      .filter(([key]) => !pairAt(outline, `${table}.${key}`))
      .map(([key, value]): Setting => ({ table, key, add: () => setKey(text, table, [key, value]) })),
  )
  const foods = outline.tables.filter(({ name }) => name === 'food')
  const food = foods.findLast(({ from }) => from <= cursor) ?? foods.at(-1)
  if (!food) return { settings: general }
  const present = outline.pairs.filter(({ from }) => from >= food.from && from < food.to).map(({ path }) => path)
  const own = keysOf('food')
    .filter(([key]) => !present.includes(`food.${key}`))
    .map(([key, value]): Setting => ({ table: 'food', key, add: () => addBelow(text, food, [key, value]) }))
  return { food: foods.indexOf(food) + 1, settings: [...own, ...general] }
}
