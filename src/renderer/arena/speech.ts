import { headOf } from '../../core/engine/state/body'
import type { RoundEvent } from '../../core/engine/state/events'
import type { SnakeId } from '../../core/engine/state/snake'
import type { Round } from '../../core/engine/state/state'
import { withValues, type Values } from '../../core/rules/braces'
import { wordsOf } from '../../core/text/rule-words'
import { PAPER } from '../art/art'
import { lookIn } from '../art/round-looks'
import { balloonArt, bannerArt } from '../art/signs'
import { spring, type DrawContext } from './brush'
import type { Figure } from './draw-body'
import { keptInside } from './draw-head'
import { centreOf } from './spine'

const READING = { leastMs: 1100, letterMs: 45 }
const FADE_MS = 250
const POP_MS = 220
const MOST_BANNERS = 3
/** In cells, on a board of usual size. */
const BANNER = { size: 2.6, downShare: 0.24, alpha: 0.88 }

interface Saying {
  rule: number
  values: Values | undefined
  tick: number
  sinceMs: number
  /** When the words were last said. Saying them again keeps them on show. */
  lastMs: number
}

/** The words that rules put on the board. However often they fire, there is time to read them. */
export class Speech {
  private banners: Saying[] = []
  private readonly balloons = new Map<SnakeId, Saying>()

  constructor(private readonly round: Round) {}

  show(event: RoundEvent, clockMs: number): void {
    if (event.type !== 'said' && event.type !== 'announced') return
    const { rule, tick, values } = event
    const before = event.type === 'said' ? [this.balloons.get(event.snake)] : this.banners
    const saying = {
      rule,
      values,
      tick,
      sinceMs: before.find((each) => each?.rule === rule)?.sinceMs ?? clockMs,
      lastMs: clockMs,
    }
    if (event.type === 'said') this.balloons.set(event.snake, saying)
    else this.banners = [...this.banners.filter((each) => each.tick === tick && each.rule !== rule), saying]
  }

  /** Banners lie on the floor, so as to hide no snake or food. */
  drawBanners(frame: DrawContext): void {
    const { brush, round, textScale } = frame
    const { width, height } = round.board
    this.banners = this.banners.slice(-MOST_BANNERS).filter((saying, line) => {
      const [words, pose] = this.read(frame, saying)
      const size = Math.min(BANNER.size * textScale, height / 6)
      const at = { x: width / 2, y: height * BANNER.downShare + line * size * 1.2 }
      if (pose && words)
        brush.under(bannerArt(words, PAPER, size, width), at, {
          ...pose,
          alpha: pose.alpha * BANNER.alpha,
          still: true,
        })
      return pose
    })
  }

  /** Returns whether anything is still to be read. */
  drawBalloons(frame: DrawContext, figures: Figure[]): boolean {
    const { brush, round, textScale } = frame
    const { width } = round.board
    for (const [id, saying] of this.balloons) {
      const [words, pose] = this.read(frame, saying)
      if (!pose) this.balloons.delete(id)
      if (!pose || !words) continue
      const { seat, body, alive } = round.snakes[id]
      const figure = figures.find(({ snake }) => snake.id === id)
      // A balloon must not give away a snake that does not show.
      if (alive && !figure) continue
      const { x, y } = figure?.runs[0][0] ?? centreOf(round.board, headOf(body))
      // The balloon clears the gear's tag, and goes below a head that has no room above.
      const gap = 1 + 1.7 * textScale
      const isBelow = y < gap + textScale
      const art = balloonArt(words, lookIn(round, seat).color, width / textScale, isBelow)
      const at = keptInside(round, { x, y: y + (isBelow ? gap : -gap) }, art.width * textScale, art.height * textScale)
      brush.over(art, at, { ...pose, scale: pose.scale * textScale })
    }
    return this.balloons.size + this.banners.length > 0
  }

  /** A saying's words and pose. There is no pose once its time is over. */
  private read(
    { clockMs, options }: DrawContext,
    { rule, values, sinceMs, lastMs }: Saying,
  ): [string, { scale: number; alpha: number }?] {
    const words = withValues(wordsOf(this.round.rules.on?.[rule] ?? {}, 'say', options.language), values)
    const leftMs = lastMs + READING.leastMs + READING.letterMs * words.length - clockMs
    const scale = options.reducedMotion ? 1 : 0.5 + 0.5 * spring((clockMs - sinceMs) / POP_MS)
    return leftMs > 0 ? [words, { scale, alpha: Math.min(1, leftMs / FADE_MS) }] : [words]
  }
}
