import { signal } from '@preact/signals'
import { libraryOf, type Library, type ModeEntry } from '../../core/rules/library'
import type { Translatable } from '../../core/rules/translations'
import { wordsOf } from '../../core/text/rule-words'
import { language } from './settings'

/** Undefined until the main process has read the rule files. */
export const library = signal<Library | undefined>(undefined)

/** By serial. A mode that has not changed stays the same object, so its picture need not be made again. */
let held = new Map<number, ModeEntry>()
let reading: Promise<Library> | undefined

async function catchUp(): Promise<Library> {
  const found = new Map(held)
  for (;;) {
    const { serials, entries, arenas } = await window.viboras.readLibrary([...found.keys()])
    for (const [serial, json] of entries) found.set(serial, JSON.parse(json) as ModeEntry)
    if (!serials.every((serial) => found.has(serial))) continue
    if (library.value && String(serials) === String([...held.keys()])) return library.value
    held = new Map(serials.map((serial) => [serial, found.get(serial)!]))
    return (library.value = libraryOf([...held.values()], arenas))
  }
}

/** Brings `library` up to date with the disk. Calls take turns. */
export function readLibrary(): Promise<Library> {
  return (reading = reading?.then(catchUp, catchUp) ?? catchUp())
}

/** A mode's or an arena's own words, in the player's language where there is a translation. */
export function titleOf(
  titled: Translatable<'name' | 'description'>,
  spoken = language.value,
): { name: string; description: string } {
  return { name: wordsOf(titled, 'name', spoken), description: wordsOf(titled, 'description', spoken) }
}
