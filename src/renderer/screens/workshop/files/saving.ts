import { playerModeId } from '../../../../core/rules/library'
import { fileStem } from '../../../../core/stored/rule-files'
import { orTell } from '../../../services/or-tell'
import { tell } from '../../../services/toasts'
import { chooseMode, lobby } from '../../lobby/lobby-state'
import { checked, lastGood } from '../checker'
import { load, rewrite } from '../editor/view'
import { isBatch, isChanged, sheet, source, words } from '../sheet'
import { ask } from './Question'

/** The text is now this file, which is also what the lobby offers next. */
export function settle(fileName: string, base: string): void {
  sheet.value = { fileName, onDisk: true, base }
  if (lobby.value.modeId !== playerModeId(fileName)) chooseMode(playerModeId(fileName))
  // Sooner than the watcher would, so that the lobby has it even if it is opened at once.
  void window.viboras.readLibrary()
}

/** A text that is not on disk yet goes by its mode's name, as of the last time that it had no errors. */
export async function suggestedFileName(): Promise<string> {
  await checked()
  const name = sheet.value.onDisk || isBatch.value ? undefined : lastGood.value?.mode.rules.name
  return name ? `${fileStem(name)}.toml` : sheet.value.fileName
}

/** The version that gives way is written beside the file before anything is overwritten. */
async function resolveConflict(mine: string, theirs: string): Promise<boolean> {
  const { conflict, keptAs } = words.value.files
  const { fileName } = sheet.value
  const choice = await ask(conflict.heading, conflict.body(fileName), { mine: conflict.mine, theirs: conflict.theirs })
  const kept = choice && (await orTell(window.viboras.createRuleFile(fileName, choice === 'mine' ? theirs : mine)))
  if (!kept) return false
  tell(keptAs(kept.fileName))
  settle(fileName, theirs)
  if (choice === 'mine') return write()
  rewrite(() => theirs)
  return true
}

async function write(): Promise<boolean> {
  const fileName = await suggestedFileName()
  const [{ onDisk, base }, mine] = [sheet.value, source.value]
  const { viboras } = window
  const done = await orTell<{ fileName: string } | { found: string }>(
    onDisk ? viboras.saveRuleFile(fileName, mine, base) : viboras.createRuleFile(fileName, mine),
  )
  if (done && 'found' in done) return resolveConflict(mine, done.found)
  if (!done) return false
  if (onDisk && done.fileName !== fileName) tell(words.value.files.savedBeside(fileName, done.fileName))
  settle(done.fileName, mine)
  return true
}

let saving = Promise.resolve(true)

/** Tells whether it was saved. Saves take turns, so that two quick ones make one file. */
export function save(): Promise<boolean> {
  return (saving = saving.then(write, write))
}

/** Whether the text may be put away: it is unchanged, or the author saves it or lets it go. */
export async function mayLeave(): Promise<boolean> {
  await saving
  if (!isChanged.value) return true
  const { leaving, save: saveLabel } = words.value.files
  const answers = { save: saveLabel, discard: leaving.discard }
  const choice = await ask(leaving.heading, leaving.body(await suggestedFileName()), answers)
  if (choice === 'discard') load(sheet.value)
  return choice === 'save' ? save() : choice === 'discard'
}

/** Takes in what another program wrote, unless there are changes here too: then saving asks. */
export async function followDisk(): Promise<void> {
  const known = sheet.value
  if (!known.onDisk) return
  const found = await window.viboras.readRuleText(playerModeId(known.fileName))
  if (sheet.value !== known) return
  if ('trouble' in found) {
    const isGone = found.trouble.code === 'cannot-read'
    if (isGone) sheet.value = { ...known, onDisk: false }
  } else if (!isChanged.value && found.text !== known.base) {
    rewrite(() => found.text)
    sheet.value = { ...known, base: found.text }
  }
}
