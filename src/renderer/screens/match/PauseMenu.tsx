import type { JSX } from 'preact'
import { keyboardInUse } from '../../input/keyboard'
import { padOf, seatPad } from '../../input/pad-seats'
import type { Session } from '../../play/session'
import { changeSettings, settings, text } from '../../services/settings'
import { sound } from '../../services/sound'
import { nameOf } from '../../services/words'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { Switch } from '../../widgets/fields'
import { setOccupant } from '../lobby/lobby-state'

interface PauseMenuProps {
  session: Session
  /** Seats whose pad is unplugged. */
  padless: number[]
  /** None once the match is decided. */
  onSave?(): void
  onLeave(): void
}

/** A match that is continued or taken over has had no lobby, so a pad finds its person's seat here. */
function seatLatePad({ plan, hands }: Session, pad: Gamepad): boolean {
  const padless = hands.people.map(({ seat }) => seat).filter((seat) => !padOf(seat))
  const seat = padless.find((each) => each !== 1 || !keyboardInUse()) ?? padless.at(0)
  if (!plan.resume || plan.details.players.length === 1 || seat === undefined) return false
  seatPad(pad, seat)
  setOccupant(seat, 'player')
  sound.cue('join', seat)
  return true
}

export function PauseMenu({ session, padless, onSave, onLeave }: PauseMenuProps): JSX.Element {
  const { match: words, screens, records } = text.value
  const resume = (): void => session.resume()
  const key = ({ code, repeat }: KeyboardEvent): boolean => {
    if (code === 'Space' && !repeat && session.hands.people.length <= 1) resume()
    return code === 'Space'
  }
  return (
    <Dialog
      class="pause"
      heading={words.paused}
      input={{ key, join: (pad) => seatLatePad(session, pad), back: resume, pause: resume }}
    >
      {padless.map((seat) => (
        <p key={seat}>{words.padLost(nameOf(session.plan.details.players, seat))}</p>
      ))}
      <div class="menu">
        <Button class="primary" onClick={resume}>
          {words.resume}
        </Button>
        <Switch
          label={screens.settings.muted}
          value={settings.value.muted}
          onChange={(muted) => changeSettings({ muted })}
        />
        {onSave && <Button onClick={onSave}>{records.saved.saveAndQuit}</Button>}
        <Button cue="back" onClick={onLeave}>
          {words.leave}
        </Button>
      </div>
    </Dialog>
  )
}
