import type { ArenaShelf } from '../../core/arena/arena'
import { treeOf } from '../../core/rules/expression/parse'
import { namesAssigned } from '../../core/rules/expression/tree'
import { formulasOf } from '../../core/rules/formulas'
import { MAX_REACTIONS } from '../../core/rules/limits'
import { isBatchFile, readRules, type Reading } from '../../core/rules/read'
import { reachOf } from './items'
import { canvasOf, type Canvas } from './map-text'
import { itemsOf, outlineOf, type Span } from './outline'

/** The check's verdict on a text, and what the workshop shows beside it. */
export interface Inspection extends Reading {
  /** The file's own, as it spells them. */
  variables: string[]
  /** The offset of each food rule. */
  foods: number[]
  /** Where a cursor is in each `[[on]]`. */
  reaches: Span[]
  canvas: Canvas
}

export function inspect(fileName: string, text: string, shelf: ArenaShelf): Inspection {
  const reading = readRules(fileName, text, shelf)
  const formulas = reading.mode ? formulasOf(reading.mode.rules) : []
  const assigned = formulas.flatMap((formula) =>
    formula.text.includes('=') ? namesAssigned(treeOf(formula.text)) : [],
  )
  const outline = outlineOf(isBatchFile(fileName) ? '' : text)
  return {
    ...reading,
    variables: [...new Map(assigned.map(({ name, spelling }) => [name, spelling])).values()],
    foods: outline.foods,
    reaches: itemsOf(outline, 'on')
      .slice(0, MAX_REACTIONS)
      .map((item) => reachOf(text, outline, item)),
    canvas: canvasOf(text, outline, reading.mode),
  }
}
