import { expect, it } from 'vitest'
import { withMap } from '../../../src/renderer/editing/map-text'
import { brushesFor, withBoxes, zonedMap } from '../../../src/renderer/editing/painted-zones'
import { paint } from '../../../src/renderer/editing/painting'
import { modeOf } from './texts'

const TEXT = `
max_players = 1
[arena]
map = """
..>.....
........
........
#.......
"""
[[zone]]
name = "base"
home = [1, 1]
[[zone]]
name = "hill" # mine
center = [2, 2]
`

/** The rows and zones of the text after one dab. `zone` is a place among the brushes. */
function dabbed(tool, zone: number, ...points) {
  const { rules, arenas } = modeOf(TEXT)
  const brushes = brushesFor(rules.zone, 'fresh')
  const zoned = zonedMap(
    paint(withBoxes(arenas[0].map, brushes), tool, points, false, brushes[zone].sign),
    brushes,
    rules.zone,
  )
  const text = withMap(zoned.edit(TEXT), { map: zoned.map, wrap: false })
  const after = modeOf(text)
  expect(text).toContain('# mine')
  expect(after.rules.zone).toEqual(zoned.zones)
  return [after.arenas[0].map, after.rules.zone.slice(1)]
}

it('adds a zone with its first cell, and paints neither walls nor starts', () => {
  expect(dabbed('zone', 1, [1, 3], [0, 3], [2, 0])).toEqual([
    ['..>.....', '........', '........', '#2......'],
    [
      { name: 'hill', center: [2, 2] },
      { name: 'fresh', sign: 2 },
    ],
  ])
})

it('turns a box into a drawing when it is painted on or erased, and only then', () => {
  const drawn = [{ name: 'hill', sign: 1 }]
  expect(dabbed('zone', 0, [5, 1])).toEqual([['..>.....', '...111..', '...11...', '#.......'], drawn])
  expect(dabbed('floor', 0, [3, 1])).toEqual([['..>.....', '....1...', '...11...', '#.......'], drawn])
  expect(dabbed('wall', 0, [3, 1])).toEqual([
    ['..>.....', '...#....', '........', '#.......'],
    [{ name: 'hill', center: [2, 2] }],
  ])
})
