import './podium.css'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { range } from '../../../core/collections'
import { partyAwardsOf, standingsOf } from '../../../core/party/standings'
import type { Party } from '../../../core/stored/party'
import { goToTitle } from '../../services/navigator'
import { text } from '../../services/settings'
import { sound } from '../../services/sound'
import { useReadAloud } from '../../services/voice'
import { Button } from '../../widgets/Button'
import { seatStyle } from '../../widgets/icons'
import { Screen } from '../../widgets/Screen'
import { SnakePortrait } from '../../widgets/SnakePortrait'
import { useElapsed } from '../../widgets/use-elapsed'
import { BestMoments } from './BestMoments'
import { changeParty, badgeOf } from '../../couch/party-state'

/** Enter has run the whole evening, and one too many must not sweep its end away. */
const DEAF_MS = 2500
const STEPS = 3
const CONFETTI = 28

export function Podium({ party }: { party: Party }): JSX.Element {
  const { party: words, game } = text.value
  const deaf = !useElapsed(DEAF_MS)
  const standings = standingsOf(party).map((standing) => ({ ...standing, ...badgeOf(party, standing.guest) }))
  const [champion] = standings
  useEffect(() => sound.cue('match-won', champion.seat), [])
  const heading = words.champion({ name: champion.name })
  useReadAloud(heading)
  const leave = (): void => {
    changeParty(undefined)
    goToTitle()
  }
  const again = (
    <Button class="primary" data-autofocus data-ready={!deaf} onClick={() => changeParty(undefined)}>
      {words.again}
    </Button>
  )
  return (
    <Screen name="party" phase="podium" heading={heading} tools={again} input={{ back: leave, deaf: () => deaf }}>
      <div class="finale">
        <div class="podium">
          <div class="confetti" aria-hidden="true">
            {range(1, CONFETTI).map((piece) => (
              <i key={piece} style={{ ...seatStyle((piece % 4) + 1), '--piece': piece }} />
            ))}
          </div>
          <ol class="steps">
            {standings.slice(0, STEPS).map(({ guest, name, hat, seat, color, points, rank }) => (
              <li key={guest}>
                <SnakePortrait seat={{ seat, color }} hat={hat} length={rank === 1 ? 4 : 3} celebrates={rank === 1} />
                <p>
                  <strong>{rank}</strong>
                  <b style={{ '--letters': [...name].length }}>{name}</b>
                  <span>{words.points({ count: points })}</span>
                </p>
              </li>
            ))}
          </ol>
          <p class="also-ran">
            {standings.slice(STEPS).map(({ guest, name, seat, color, points, rank }) => (
              <span key={guest}>
                <span class="dim">{rank}.</span> <SnakePortrait seat={{ seat, color }} length={0} /> <b>{name}</b> (
                {points})
              </span>
            ))}
          </p>
        </div>
        <BestMoments party={party} />
      </div>
      <ul class="awards">
        {partyAwardsOf(party).map(({ name, guest, amount }) => (
          <li key={name} style={seatStyle(badgeOf(party, guest))}>
            <b>{game.awards[name].title}</b>
            <span>
              {text.value.rules.detailed({
                phrase: badgeOf(party, guest).name,
                detail: game.awards[name].deed({ amount }),
              })}
            </span>
          </li>
        ))}
      </ul>
    </Screen>
  )
}
