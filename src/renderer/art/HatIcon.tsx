import type { JSX } from 'preact'
import type { Hat } from '../../core/replay/players'
import { ArtIcon } from './ArtIcon'
import { hatArt } from './hats'

export function HatIcon({ hat }: { hat: Hat }): JSX.Element {
  return <ArtIcon art={hatArt(hat)} />
}
