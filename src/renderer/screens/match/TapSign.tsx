import './tap-sign.css'
import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { withValues, type Values } from '../../../core/rules/braces'
import type { Rules } from '../../../core/rules/schema'
import { CATALOGUES } from '../../../core/text/catalogue'
import { actionHint } from '../../../core/text/hints'
import { capitalised } from '../../../core/text/prose'
import { ArtIcon } from '../../art/ArtIcon'
import { hintArt } from '../../art/hints'
import type { Controller } from '../../input/controller'
import { Phone } from '../../input/phones'
import type { TapFigures } from '../../play/tap-figures'
import { language, text } from '../../services/settings'
import { Icon } from '../../widgets/icons'

interface TapSignProps {
  rules: Rules
  tap: TapFigures
  /** False for a steering whose tap never shifts. */
  shifts: boolean
  values?: Values
  /** A phone shows the same on its button. */
  controller?: Controller
}

/** What a seat's tap will do just now. It is lit while that is the action, and fills up again as the action rests. */
export function TapSign({ rules, tap, shifts, values, controller }: TapSignProps): JSX.Element {
  const { acts, charged } = tap
  const gear = shifts ? tap.gear : undefined
  const phone = controller instanceof Phone ? controller : undefined
  const spoken = [language.value, phone?.language.value ?? language.value]
  const [art, labels] = useMemo(() => {
    const hints = spoken.map((each) => actionHint(rules, rules.on![tap.rule], each))
    return [hintArt(hints[0].picture, rules), hints.map(({ words }) => words)] as const
  }, [rules, tap.rule, ...spoken])
  const [does, onPhone] = spoken.map((each, index) =>
    gear ? CATALOGUES[each].game.gears[gear] : capitalised(withValues(labels[index], values)),
  )
  const isIdle = !acts && !gear

  useEffect(() => {
    if (!phone) return
    phone.tap.value = { does: onPhone, isIdle }
    return () => void (phone.tap.value = undefined)
  }, [phone, onPhone, isIdle])

  return (
    <b
      class="tap-sign"
      role="img"
      aria-label={text.value.match.tap({ does: isIdle ? '—' : does })}
      data-does={acts ? 'act' : gear ? 'shift' : 'nothing'}
      style={{ '--charged': charged }}
    >
      {gear ? <Icon name="turbo" /> : <ArtIcon art={art} />}
      <span class="shortened">{does}</span>
    </b>
  )
}
