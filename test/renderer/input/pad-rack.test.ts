import { describe, expect, it } from 'vitest'
import { PadLesson } from '../../../src/renderer/input/pad-lesson'
import { PadRack } from '../../../src/renderer/input/pad-rack'
import { Seating } from '../../../src/renderer/input/seating'

const POLL_MS = 8
const [A, X, SELECT, START, UP] = [0, 2, 8, 9, 12]
const KEYS = { standsAlone: false, isConnected: true, labelOf: () => undefined }

/** Pads whose first press takes the next seat. `heard` lists the later ones. */
function couch(layout?) {
  const seating = new Seating()
  const devices = []
  const heard: string[] = []
  let [now, seats] = [0, 0]
  const rack = new PadRack(seating, () => layout, {
    pressed: (pad, gesture) =>
      seating.seatOf(pad) ? heard.push(`${seating.seatOf(pad)} ${gesture}`) : seating.take(++seats, pad),
    released() {},
  })
  const wait = (ms: number) => {
    for (const until = now + ms; now < until; now += POLL_MS) rack.read(devices, now)
  }
  return {
    seating,
    rack,
    heard,
    seats: () => seats,
    plug(index: number, traits = {}) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
      rack.plugIn((devices[index] = { index, id: 'make', mapping: 'standard', buttons, axes: [0, 0], ...traits }))
      wait(POLL_MS)
    },
    unplug: (index: number) => rack.unplug(devices[index]),
    /** Each pad 16 ms after the one before. */
    tap(button: number, ...indices: number[]) {
      for (const pressed of [true, false]) {
        for (const index of indices) {
          devices[index].buttons[button].pressed = pressed
          wait(16)
        }
        wait(64)
      }
    },
    lean(index: number, axes: number[], ms = 64) {
      devices[index].axes = axes
      wait(ms)
    },
  }
}

it.each([X, 3, SELECT])('joins by button %i, which has no meaning', (button) => {
  const { plug, tap, seats } = couch()
  plug(0)
  tap(button, 0)
  expect(seats()).toBe(1)
})

describe('an axis', () => {
  it('that rests at one end presses nothing', () => {
    const { plug, tap, lean, seats, heard } = couch()
    plug(0, { axes: [-1, 0] })
    lean(0, [-1, 0], 1000)
    expect(seats()).toBe(0)
    tap(A, 0)
    lean(0, [-1, 1])
    expect(heard).toEqual(['1 down'])
  })

  it('that was held as the pad woke finds its middle, with no press the other way', () => {
    const { plug, tap, lean, heard } = couch()
    plug(0, { axes: [-1, 0] })
    tap(A, 0)
    lean(0, [0, 0], 400)
    lean(0, [-1, 0])
    expect(heard).toEqual(['1 left'])
  })
})

describe('a pad that is listed twice', () => {
  it.each(['standard', ''])('takes one seat and is heard once, if the copy is mapped %j', (mapping) => {
    const { plug, tap, seats, heard } = couch()
    plug(0, { mapping })
    plug(1)
    for (const button of [A, START, UP]) tap(button, 1, 0)
    tap(START, 0, 1)
    expect([seats(), heard]).toEqual([1, ['1 pause', '1 up', '1 pause']])
  })

  it('turns out to be two pads once one presses alone', () => {
    const { plug, tap, heard } = couch()
    plug(0)
    plug(1)
    tap(A, 0, 1)
    tap(A, 1)
    tap(UP, 0, 1)
    expect(heard).toEqual(['1 up', '2 up'])
  })
})

describe('an unplugged pad', () => {
  function twoSeatedAndLost() {
    const room = couch()
    for (const index of [0, 1]) {
      room.plug(index)
      room.tap(A, index)
    }
    for (const index of [0, 1]) room.unplug(index)
    return room
  }

  it('returns to its own seat, whichever of two alike comes first', () => {
    const { plug, tap, heard } = twoSeatedAndLost()
    plug(1)
    plug(0)
    tap(UP, 1)
    tap(START, 0)
    expect(heard).toEqual(['2 up', '1 pause'])
  })

  it('is stood in for by another make', () => {
    const { plug, seating } = twoSeatedAndLost()
    plug(3, { id: 'another' })
    expect([seating.isLost(1), seating.isLost(2)]).toEqual([false, true])
  })

  it("gives way to the seat's keys, until it comes back", () => {
    const { plug, seating } = twoSeatedAndLost()
    seating.borrow(2, KEYS)
    expect([seating.isLost(2), seating.holderOf(2)]).toEqual([false, KEYS])
    plug(1)
    seating.borrow(2, KEYS)
    expect(seating.holderOf(2)).toMatchObject({ number: 2 })
  })
})

it('learns a hat, a trigger and buttons, skips what is left, and then steers by them', () => {
  const REST = [-1, 3.28571]
  const traits = { mapping: '', axes: REST }
  const school = couch()
  const lesson = new PadLesson()
  school.plug(0, traits)
  const show = (axes: number[]) => (school.lean(0, axes), lesson.follow(school.rack.connected[0].sources))
  show(REST)
  // The second is a diagonal and the third is Up again, so neither is an answer.
  for (const hat of [-1, -0.71429, -1, 0.14286, 0.71429, -0.42857]) [[-1, hat], REST].forEach(show)
  for (const button of [X, 1, X]) [[{ button }], []].forEach((sources) => lesson.follow(sources))
  for (const axes of [[1, REST[1]], REST]) show(axes)
  expect([[{ button: X }], []].map((sources) => lesson.follow(sources))).toEqual([false, true])
  expect(Object.keys(lesson.layout.value)).toEqual(['up', 'down', 'left', 'right', 'confirm', 'back', 'gearUp'])

  const { plug, tap, lean, heard } = couch(lesson.layout.value)
  plug(0, traits)
  tap(X, 0)
  for (const hat of [-1, -0.71429, -1, -0.71429, -0.42857, 3.28571, 0.71429]) lean(0, [-1, hat])
  lean(0, [0.8, REST[1]])
  expect(heard).toEqual(['1 up', '1 right', '1 left', '1 gearUp'])
})
