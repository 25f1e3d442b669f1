import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Rules } from '../../../core/rules/schema'
import { hintsOf } from '../../../core/text/hints'
import { listed } from '../../../core/text/prose'
import { ArtIcon } from '../../art/ArtIcon'
import { hintArt } from '../../art/hints'
import { chosenArenas, chosenMode, chosenTwists } from '../../couch/lobby-plan'
import { chooseMode, chosenEntry, lobby } from '../../couch/lobby-state'
import { titleOf } from '../../services/library'
import { language, text } from '../../services/settings'
import { goalsOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { KeepIt } from '../../widgets/KeepIt'
import { modeName } from './mode-order'
import { ModeShow } from './ModeShow'
import { ProblemList } from './ProblemList'

const MOST_PICTURES = 4

function HintPictures({ rules }: { rules: Rules }): JSX.Element {
  const hints = useMemo(() => hintsOf(rules, language.value).slice(0, MOST_PICTURES), [rules, language.value])
  return (
    <div class="hint-pictures">
      {hints.map(({ picture, words }, index) => (
        <span key={index} role="img" aria-label={words} title={words}>
          <ArtIcon art={hintArt(picture, rules)} />
        </span>
      ))}
    </div>
  )
}

export function ModeCard({ onPick }: { onPick(): void }): JSX.Element {
  const words = text.value.lobby
  const entry = chosenEntry.value
  if (!entry) return <p class="panel dim">{words.loading}</p>
  const mode = chosenMode.value
  const twists = chosenTwists.value?.twists.map(({ rules }) => titleOf(rules).name) ?? []
  return (
    <section class="mode-card" aria-label={modeName(entry)}>
      {mode && (
        <div class="mode-picture" onClick={onPick}>
          <ModeShow mode={mode} arena={chosenArenas(0).at(0)} />
        </div>
      )}
      <div class="mode-brief" tabIndex={0} data-scroller>
        {[entry.id, ...lobby.value.twists].map((id) => (
          <KeepIt key={id} id={id} onKept={chooseMode} />
        ))}
        {mode ? <p class="mode-goal">{goalsOf(mode.rules).at(0)}</p> : <p class="trouble">{words.cannotPlay}</p>}
        {mode && <HintPictures rules={mode.rules} />}
        {twists.length > 0 && <p class="dim">+ {listed(twists, language.value)}</p>}
        <ProblemList entry={entry} />
      </div>
      <Button class="mode-name" aria-haspopup="dialog" title={words.allModes} onClick={onPick}>
        <span>{modeName(entry)}</span>
      </Button>
    </section>
  )
}
