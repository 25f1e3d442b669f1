import type { Turn } from '../../core/arena/direction'
import type { Round } from '../../core/engine/state/state'
import {
  DANGER,
  fill,
  glow,
  INK,
  isDark,
  line,
  mixed,
  oval,
  PAPER,
  shaded,
  squareArt,
  type Art,
  type Context2D,
  placed,
} from './art'
import { lookIn } from './round-looks'
import type { SeatLook } from './seat-looks'

export const MOODS = ['calm', 'blinking', 'fierce', 'drowsy', 'alarmed', 'gulping', 'crashed'] as const

export type Mood = (typeof MOODS)[number]

export interface Face {
  color: string
  mood: Mood
  gaze: Turn
  /** A hatchling wears a piece of its shell. */
  shell: boolean
}

export interface Skin {
  rim: string
  body: string
  sheen: string
}

export function skinOf(color: string): Skin {
  return {
    rim: isDark(color) ? mixed(color, PAPER, 0.45) : shaded(color, 0.33),
    body: color,
    sheen: mixed(color, PAPER, 0.45),
  }
}

/** Heads face right. */
const SKULL = 'M.62 0C.62 .3 .28 .52-.06 .52C-.36 .52-.52 .28-.52 0C-.52-.28-.36-.52-.06-.52C.28-.52 .62-.3 .62 0Z'
const SHELL = 'M-.2-.56C-.8-.56-.8 .56-.2 .56L-.34 .34L-.16 .17L-.34 0L-.16-.17L-.34-.34Z'
const GHOST = 'M-.55 .55V-.05A.55 .55 0 0 1 .55-.05V.55L.37 .38L.18 .58L0 .38L-.18 .58L-.37 .38Z'
const MARK_RADIUS = 0.225
const GHOST_COLOR = '#a56bff'

/** `side` is -1 for the left eye. */
function paintEye(ctx: Context2D, { color, mood, gaze }: Face, side: number): void {
  const [x, y] = [0.06, side * 0.26]
  const radius = mood === 'alarmed' ? 0.29 : 0.24
  oval(ctx, INK, x, y, radius + 0.035)
  oval(ctx, mood === 'blinking' ? skinOf(color).sheen : '#ffffff', x, y, radius)
  if (mood === 'blinking') return line(ctx, INK, 0.06, `M${x} ${y - 0.2}q.14 .2 0 .4`)
  if (mood === 'crashed') return line(ctx, INK, 0.08, `M${x - 0.11} ${y - 0.11}l.22 .22m0-.22l-.22 .22`)

  const [pupilX, pupilY] = gaze === 0 ? [x + 0.09, y] : [x + 0.02, y + gaze * 0.125]
  oval(ctx, INK, pupilX, pupilY, mood === 'alarmed' ? 0.09 : 0.135)
  if (mood !== 'alarmed') oval(ctx, '#ffffff', pupilX - 0.04, pupilY - 0.04, 0.04)
  if (mood !== 'fierce' && mood !== 'drowsy') return
  const slant = mood === 'fierce' ? side * 0.5 : 0
  ctx.fillStyle = shaded(color, 0.2)
  ctx.beginPath()
  ctx.arc(x, y, radius + 0.01, slant + Math.PI * 0.53, slant + Math.PI * 1.47)
  ctx.fill()
}

export function headArt(face: Face): Art {
  const { color, mood, gaze, shell } = face
  return squareArt(`head ${color} ${mood} ${gaze} ${shell}`, 1.5, (ctx) => {
    line(ctx, skinOf(color).rim, 0.13, SKULL)
    fill(ctx, color, SKULL)
    if (mood === 'gulping') oval(ctx, '#5c1028', 0.5, 0, 0.17, 0.25)
    else for (const side of [-1, 1]) oval(ctx, skinOf(color).rim, 0.49, side * 0.1, 0.035)
    for (const side of [-1, 1]) paintEye(ctx, face, side)
    if (!shell) return
    line(ctx, INK, 0.08, SHELL)
    fill(ctx, PAPER, SHELL)
  })
}

export const TONGUE = squareArt('tongue', 0.8, (ctx) => line(ctx, DANGER, 0.08, 'M-.3 0H.12L.3-.13M.12 0L.3 .13'))

function markArt({ key, mark }: SeatLook, color: string): Art {
  return squareArt(`mark ${key} ${color}`, 0.56, (ctx) => placed(ctx, 0, 0, MARK_RADIUS, () => fill(ctx, color, mark)))
}

interface MarkedSkin extends Skin {
  mark: Art
  /** A lighter one, for a ghost's hollow body. */
  ghostMark: Art
}

const skins = new Map<string, MarkedSkin>()

export function skinIn(round: Round, seat: number): MarkedSkin {
  const look = lookIn(round, seat)
  const { key, color } = look
  if (!skins.has(key))
    skins.set(key, { ...skinOf(color), mark: markArt(look, shaded(color, 0.6)), ghostMark: markArt(look, color) })
  return skins.get(key)!
}

/** A monster whose eyes look along this step. */
export function monsterArt(stepX: number, stepY: number): Art {
  return squareArt(`monster ${stepX} ${stepY}`, 2, (ctx) => {
    glow(ctx, GHOST_COLOR, 1, 0.55)
    line(ctx, PAPER, 0.12, GHOST)
    fill(ctx, mixed(GHOST_COLOR, INK, 0.45), GHOST)
    for (const side of [-1, 1]) {
      oval(ctx, '#fff3b0', side * 0.22, -0.12, 0.16, 0.18)
      oval(ctx, '#c4001d', side * 0.22 + stepX * 0.07, -0.1 + stepY * 0.07, 0.09)
      line(ctx, INK, 0.11, `M${side * 0.38}-.33L${side * 0.07}-.2`)
    }
    fill(ctx, PAPER, 'M-.26 .14H.26L.17 .32L.09 .18L0 .32L-.09 .18L-.17 .32Z')
  })
}
