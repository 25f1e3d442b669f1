import { StateEffect, StateField } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import { range } from '../../../../core/collections'
import type { Span } from '../../../editing/outline'

export const markFresh = StateEffect.define<Span>()

const FRESH = Decoration.line({ class: 'fresh-line' })

/** Tints the lines that a tool has just written, until the next edit. */
export const freshLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lines, { effects, docChanged, newDoc }) {
    const span = effects.find((effect) => effect.is(markFresh))?.value as Span | undefined
    if (!span) return docChanged ? Decoration.none : lines
    const numbers = range(newDoc.lineAt(span.from).number, newDoc.lineAt(span.to).number)
    return Decoration.set(numbers.map((number) => FRESH.range(newDoc.line(number).from)))
  },
  provide: (field) => EditorView.decorations.from(field),
})
