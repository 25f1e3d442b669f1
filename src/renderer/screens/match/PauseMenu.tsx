import type { JSX } from 'preact'
import { changeSettings, settings, text } from '../../app/settings'
import { nameOf } from '../../app/words'
import type { Session } from '../../play/session'
import { Button } from '../../widgets/Button'
import { Dialog } from '../../widgets/Dialog'
import { Switch } from '../../widgets/fields'

interface PauseMenuProps {
  session: Session
  /** Seats whose pad is unplugged. */
  padless: number[]
  onLeave(): void
}

export function PauseMenu({ session, padless, onLeave }: PauseMenuProps): JSX.Element {
  const { match: words, screens } = text.value
  const resume = (): void => session.resume()
  const key = ({ code, repeat }: KeyboardEvent): boolean => {
    if (code === 'Space' && !repeat && session.hands.people.length <= 1) resume()
    return code === 'Space'
  }
  return (
    <Dialog class="pause" heading={words.paused} input={{ key, back: resume, pause: resume }}>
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
        <Button cue="back" onClick={onLeave}>
          {words.leave}
        </Button>
      </div>
    </Dialog>
  )
}
