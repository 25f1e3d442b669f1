import type { JSX } from 'preact'
import type { Look } from '../../core/rules/vocabulary'
import { ArtIcon } from './ArtIcon'
import { lookArt } from './looks'

export function LookIcon({ look, color }: { look: Look; color?: string }): JSX.Element {
  return <ArtIcon art={lookArt(look, color)} />
}
