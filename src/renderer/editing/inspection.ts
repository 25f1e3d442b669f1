import type { ArenaShelf } from '../../core/arena/arena'
import { treeOf } from '../../core/rules/expression/parse'
import { namesAssigned } from '../../core/rules/expression/tree'
import { formulasOf } from '../../core/rules/formulas'
import { isBatchFile, readRules, type Reading } from '../../core/rules/read'
import { canvasOf, type Canvas } from './map-text'
import { outlineOf } from './outline'

/** The check's verdict on a text, and what the workshop shows beside it. */
export interface Inspection extends Reading {
  /** The file's own, as it spells them. */
  variables: string[]
  /** The offset of each food rule. */
  foods: number[]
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
    canvas: canvasOf(text, outline, reading.mode),
  }
}
