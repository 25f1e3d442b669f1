import type { ComponentProps, JSX } from 'preact'
import type { Cue } from '../audio/sound'
import { sound } from '../services/sound'

interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  cue?: Cue
  onClick(): void
}

export function Button({ cue = 'confirm', onClick, ...rest }: ButtonProps): JSX.Element {
  const click = (): void => {
    onClick()
    sound.cue(cue)
  }
  return <button type="button" {...rest} onClick={click} />
}
