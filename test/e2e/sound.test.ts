import { expect, it } from 'vitest'
import { SCENERIES } from '../../src/core/arena/sceneries'
import { SEATS } from '../../src/core/seats'
import { setupFrom } from '../renderer/setup-from'
import { pagesRunning } from './chromium/for-tests'

const open = pagesRunning('sound-page.ts')
const SETUP = setupFrom('')
const AUDIBLE = 0.004

type Slices = Awaited<ReturnType<typeof hearing.allAtOnce>>['slices']

/** The share of the time in which only one of two sounds is heard, or they are over two semitones apart. */
function unlikeness(a: Slices, b: Slices) {
  const heard = a.map((slice, at) => [slice, b[at]]).filter((pair) => pair.some(({ loudness }) => loudness > AUDIBLE))
  const unlike = heard.filter(
    ([one, other]) =>
      Math.min(one.loudness, other.loudness) <= AUDIBLE || Math.abs(12 * Math.log2(one.hertz / other.hertz)) > 2,
  )
  return unlike.length / heard.length
}

it('has a distinct sound for everything, over quiet music, and never clips', async () => {
  const page = await open()
  const sounds = await page.evaluate(() => hearing.eachPhrase())
  expect(sounds.filter(({ peak }) => peak < 0.04 || peak > 0.7).map(({ name, peak }) => [name, peak])).toEqual([])
  const alike = sounds.flatMap((a, at) =>
    sounds
      .slice(0, at)
      .filter((b) => unlikeness(a.slices, b.slices) < 0.5)
      .map((b) => [a.name, b.name]),
  )
  expect(alike).toEqual([])

  const pileUp = await page.evaluate(() => hearing.allAtOnce())
  expect(pileUp.peak).toBeGreaterThan(0.7)
  expect(pileUp.peak).toBeLessThan(1)
  for (const look of SCENERIES) {
    const { peak } = await page.evaluate((look) => hearing.music(1, look), look)
    expect.soft(peak, look).toBeGreaterThan(0.04)
    expect.soft(peak, look).toBeLessThan(sounds.find(({ name }) => name === 'EATING standard')!.peak)
  }
})

it('pitches an event by its seat and pans it by its place', async () => {
  const page = await open()
  const hear = (seat: number, cell: number) =>
    page.evaluate(({ setup, ...rest }) => hearing.event({ type: 'escaped', tick: 1, snake: 0, ...rest }, setup), {
      seat,
      cell,
      setup: SETUP,
    })
  const pitches = await Promise.all(SEATS.map(async (seat) => (await hear(seat, 0)).slices[1].hertz))
  const rising = pitches.toSorted((a, b) => a - b)
  for (const at of [1, 2, 3]) expect(rising[at] / rising[at - 1]).toBeGreaterThan(1.12)

  const [west, east] = [await hear(1, 0), await hear(1, 45)]
  expect(west.left / west.right).toBeGreaterThan(4)
  expect(east.right / east.left).toBeGreaterThan(4)
})

it('opens no device while muted, and lets it sleep in silence', async () => {
  const page = await open()
  const speaker = await page.evaluateHandle(() => {
    const contexts: AudioContext[] = []
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        contexts.push(this)
      }
    }
    const sound = hearing.createSound()
    const cue = (muted: boolean) => {
      sound.configure({ effectsVolume: 80, musicVolume: 50, muted })
      sound.cue('confirm')
    }
    return { contexts, cue }
  })
  const states = () => speaker.evaluate(({ contexts }) => contexts.map(({ state }) => state))
  await speaker.evaluate(({ cue }) => cue(true))
  expect(await states()).toEqual([])
  for (let time = 0; time < 2; time++) {
    await speaker.evaluate(({ cue }) => cue(false))
    await expect.poll(states).toEqual(['running'])
    await expect.poll(states).toEqual(['suspended'])
  }
})
