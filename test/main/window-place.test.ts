import { expect, it } from 'vitest'
import { fitPlace } from '../../src/main/window-place'

const laptop = { x: 0, y: 30, width: 1366, height: 738 }
const television = { x: -3840, y: 0, width: 3840, height: 2160 }
const onTelevision = { x: -3000, y: 200, width: 2400, height: 1400, maximized: false, fullScreen: true }

it('opens at 1280 by 720, centred, the first time', () => {
  expect(fitPlace([laptop])).toEqual({ width: 1280, height: 720, maximized: false, fullScreen: false })
})

it('returns to a second monitor', () => {
  expect(fitPlace([laptop, television], onTelevision)).toEqual(onTelevision)
})

it('shrinks onto the first monitor when its own has gone', () => {
  expect(fitPlace([laptop], onTelevision)).toEqual({ width: 1366, height: 738, maximized: false, fullScreen: true })
})

it('forgets a place where the title bar is out of reach', () => {
  expect(fitPlace([laptop], { ...onTelevision, x: 10, y: -200 })).not.toHaveProperty('y')
})

it('is never smaller than the screens need', () => {
  expect(fitPlace([laptop], { ...onTelevision, width: 5, height: 5 })).toMatchObject({ width: 960, height: 540 })
})
