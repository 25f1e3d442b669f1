import { expect, it } from 'vitest'
import { Stroke, type Style } from '../../src/phone/gestures'

const BOX = { left: 10, top: 100, width: 300, height: 600 }

function waysOf(style: Style, ...path: [number, number][]) {
  const [first, ...rest] = path.map(([x, y]) => ({ x: x + BOX.left, y: y + BOX.top }))
  const stroke = new Stroke(style, BOX, first)
  return [stroke.land(), ...rest.map((point) => stroke.move(point))].filter(Boolean).join(' ')
}

it('parts the zones along the diagonals of a tall pad, with no dead spot', () => {
  expect(waysOf('zones', [20, 30])).toBe('up')
  expect(waysOf('zones', [20, 50])).toBe('left')
  expect(waysOf('zones', [151, 300])).toBe('right')
  expect(waysOf('zones', [75, 450])).toBe('left')
})

it('follows a thumb that slides into the next zone, but not one that trembles on the line', () => {
  expect(waysOf('zones', [150, 50], [220, 150], [280, 300], [285, 330])).toBe('up right')
  expect(waysOf('zones', [75, 145], [70, 160], [60, 125], [80, 140])).toBe('up')
})

it('takes a long swipe for one turn, a hook for two, and a touch for none', () => {
  expect(waysOf('swipes', [50, 300], [80, 302], [120, 310], [160, 335], [190, 365])).toBe('right')
  expect(waysOf('swipes', [150, 300], [150, 260], [140, 245], [100, 245])).toBe('up left')
  expect(waysOf('swipes', [150, 300], [156, 306])).toBe('')
})
