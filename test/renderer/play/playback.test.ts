import { expect, it, vi } from 'vitest'
import { Timeline } from '../../../src/core/replay/timeline'
import { atOnce } from '../../../src/core/work'
import { BotShow } from '../../../src/renderer/play/bot-show'
import { Playback } from '../../../src/renderer/play/playback'
import { TickClock, type Show } from '../../../src/renderer/play/show'
import { TitleShow } from '../../../src/renderer/play/title-show'
import { GOLDEN_GAMES } from '../../golden/games'
import { play, type Game } from '../../golden/play'
import { setupFrom } from '../setup-from'

// A show drops ticks when a frame's work takes too long, which a busy machine must not decide.
vi.useFakeTimers({ toFake: ['performance'] })

function timelineOf(game: Game) {
  const timeline = new Timeline(play(game).replay)
  atOnce(timeline.survey())
  return timeline
}

function run(show: Show, seconds: number) {
  for (let frame = 0; frame < seconds * 40; frame++) show.advance(25, () => {})
}

it.each([
  [-9, 100, 60],
  [0, 100, 240],
  [0, 50, 120],
  [9, 100, 1920],
])('%i steps from 1×, a game at %i percent shows %i ticks in two seconds', (steps, speed, ticks) => {
  const playback = new Playback(
    timelineOf({ rules: '[arena]\nedges = "wrap"', idle: true, ticks: 3000, details: { speed } }),
  )
  playback.shiftRate(steps)
  run(playback, 2)
  expect(playback.position.value).toBe(ticks)
})

it('drops the ticks of a frame that it has no time for', () => {
  const clock = new TickClock()
  let ticks = 0
  clock.run({}, 1000, () => (ticks++, vi.advanceTimersByTime(10)))
  expect([ticks, clock.fraction]).toEqual([4, 0])
})

it('spreads a seek over frames when its ticks are slow, and arrives at the same moment', () => {
  const timeline = timelineOf(GOLDEN_GAMES.couch)
  const playback = new Playback(timeline)
  const advance = timeline.advance.bind(timeline)
  timeline.advance = (match) => (vi.advanceTimersByTime(4), advance(match))
  playback.playing.value = false
  playback.seek(599)
  expect([playback.position.value, playback.match.round.tick]).toEqual([599, 0])
  run(playback, 2)
  expect(playback.match.round.tick).toBe(599)
})

it('plays through every round, stops at the end, and starts again from there', () => {
  const playback = new Playback(timelineOf(GOLDEN_GAMES.couch))
  playback.shiftRate(3)
  run(playback, 60)
  expect([playback.position.value, playback.playing.value]).toEqual([playback.timeline.end, false])
  playback.toggle()
  expect([playback.position.value, playback.playing.value]).toEqual([0, true])
})

it('shows the best game and a round of bots by turns', () => {
  const bots = new BotShow(setupFrom('[round]\ntime_limit_s = 2'), 'normal')
  const show = new TitleShow(bots, timelineOf(GOLDEN_GAMES.filled))
  const turns: string[] = []
  show.playback.subscribe((playback) => turns.push(playback ? 'best' : 'bots'))
  run(show, 14)
  expect(turns.slice(0, 4)).toEqual(['best', 'bots', 'best', 'bots'])
})
