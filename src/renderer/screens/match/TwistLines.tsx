import type { JSX } from 'preact'
import type { TwistTitle } from '../../../core/rules/twist'
import { titleOf } from '../../services/library'

export function TwistLines({ twists = [] }: { twists?: TwistTitle[] }): JSX.Element {
  return (
    <>
      {twists.map(titleOf).map(({ name, description }, index) => (
        <p key={index} class="twist-line">
          <b>{name}:</b> {description}
        </p>
      ))}
    </>
  )
}
