import { describe, expect, it } from 'vitest'
import { Rails } from '../../../src/core/bots/rails'
import { advanceRound, createRound } from '../../../src/core/engine/match/round'
import { CATALOGUES } from '../../../src/core/text/catalogue'
import { RoundPicture } from '../../../src/renderer/arena/round-picture'
import { setupFrom } from '../setup-from'

function watch(rules = '', reducedMotion = false) {
  const round = createRound(setupFrom(`food = []\n[snakes]\nlives = 3\ndelay_ms = 5000\n${rules}`, 2))
  const picture = new RoundPicture(round)
  const rails = new Rails(() => true)
  const options = { theme: 'night', language: 'en', reducedMotion, gearNames: CATALOGUES.en.game.gears } as const
  /** What is stamped once so much time has passed, while only seat 1 has a person. */
  function frame(seeker = {}, elapsedMs = 16) {
    const stamps = []
    const stamp = ({ key }, at, pose) => stamps.push({ key, ...at, ...pose })
    const brush = { under: stamp, over: stamp, jolt() {}, ink: { stroke() {}, bars() {}, cone() {} } }
    picture.draw(
      brush,
      { round, rails, fraction: 0, elapsedMs, seekers: [{ seat: 1, isLost: false, ...seeker }] },
      options,
      1,
    )
    return (name: string) => stamps.filter(({ key }) => key.startsWith(name))
  }
  function playUntil(type: string) {
    for (let events = []; !events.some((event) => event.type === type);) {
      events = advanceRound(round)
      for (const event of events) picture.show(event)
    }
  }
  return { frame, playUntil, round, rails }
}

describe("a person's snake", () => {
  it('is pointed out for a moment, once the countdown has taken its tag away', () => {
    const { frame } = watch()
    expect(frame({ isLost: true, isTagged: true })('pointer')).toEqual([])
    const started = frame()
    expect(started('pointer').map(({ x }) => x)).toEqual([started('head')[0].x])
    expect(frame({}, 3000)('pointer')).toEqual([])
  })

  it("is pointed out as it returns, and a bot's is not", () => {
    const { frame, playUntil } = watch('[[on]]\nevent = "every"\nevery_s = 5\ncrash = true')
    expect(frame()('pointer')).toEqual([])
    playUntil('returned')
    const returned = frame({}, 1500)
    expect([returned('head').length, returned('pointer').length]).toEqual([2, 1])
  })

  it('answers each key with a ring and a swollen head', () => {
    const { frame } = watch()
    const [usual] = frame()('head')
    for (const tappedAt of [10, 20]) {
      const answer = frame({ tappedAt })
      expect(answer('head').map(({ scale }) => scale > usual.scale)).toEqual([true, false])
      expect(answer('ripple')).toHaveLength(1)
      expect(frame({ tappedAt }, 1000)('ripple')).toEqual([])
    }
  })

  it('looks toward a turn that guard rails hold, just as toward one that the engine holds', () => {
    const [guarded, free] = [watch(), watch()]
    guarded.rails.ask(guarded.round, guarded.round.snakes[0], 'left', () => {})
    free.round.snakes[0].turns.push(-1)
    const [held, queued, straight] = [guarded, free, watch()].map(({ frame }) => frame()('head')[0])
    expect(held).toEqual(queued)
    expect(held).not.toEqual(straight)
  })

  it('answers with the ring alone under reduced motion', () => {
    const answer = watch('', true).frame({ tappedAt: 10 })
    expect([answer('ripple').length, new Set(answer('head').map(({ scale }) => scale)).size]).toEqual([1, 1])
  })
})
