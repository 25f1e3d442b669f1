import { describeFault } from '../../core/rules/format-problem'
import type { Outcome, Trouble } from '../../core/workshop/files'
import { language, text } from './settings'
import { tell } from './toasts'

function describe(trouble: Trouble): string {
  if (trouble.code === 'fault') return `${trouble.file}: ${describeFault(trouble.fault, language.value)}`
  return trouble.code === 'refused'
    ? text.value.workshop.files.refusals[trouble.refusal](trouble.file)
    : text.value.files.notice(trouble)
}

/** The result, or nothing once the player has been told what went wrong. */
export async function attempt<Done extends object>(request: Promise<Outcome<Done>>): Promise<Done | undefined> {
  const outcome = await request
  if (!('trouble' in outcome)) return outcome
  tell(describe(outcome.trouble))
  return undefined
}
