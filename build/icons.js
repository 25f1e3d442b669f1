import { join } from 'node:path'
import { findProgram } from './linux.js'
import { PROJECT, run } from './tools.js'

/** Pixels. Windows and macOS get theirs from the largest. */
export const ICON_SIZES = [16, 24, 32, 48, 64, 128, 256, 512, 1024]
export const ICON_FOLDER = join(PROJECT, 'build', 'icons')

/** @param {number} size @returns {string} */
export function iconPath(size) {
  return join(ICON_FOLDER, `${size}x${size}.png`)
}

/** The pictures are committed, so this is needed only after a change to icon.svg. @returns {void} */
export function drawIcons() {
  if (!findProgram('rsvg-convert')) throw new Error('This needs rsvg-convert, which Debian has in librsvg2-bin.')
  for (const size of ICON_SIZES) {
    run('rsvg-convert', ['--width', String(size), '--output', iconPath(size), join(ICON_FOLDER, 'icon.svg')])
  }
}
