import { expect, it } from 'vitest'
import { findHighlights } from '../../../src/core/replay/highlights'
import { atOnce } from '../../../src/core/work'
import { play, type Game } from '../../golden/play'
import { MOVE } from '../engine/scene'

/** The rows go on as open floor to the right. Seats take their starts from the top. */
function highlightsOf(drawing: string, rules: string, game: Partial<Game> = {}) {
  const rows = drawing.trim().split(/\s+/)
  const map = rows.map((row) => row.padEnd(60, '.')).join('\n')
  const text = `max_players = 2\narena.map = """${map}"""\nsnakes.delay_ms = 100\nround.wins = 1\n${rules}`
  return atOnce(findHighlights(play({ rules: text, seats: 2, idle: true, ticks: 30 * MOVE, ...game }).replay))
}

const NO_FOOD = 'food = []\n'
/** The first snake is on the crossing one move before the second gets there. */
const CROSSING = `
  ..........
  ......>...
  ..........
  ..........
  ..........
  .........^
  ..........
  ..........`
const LANES = `
  ....>.....
  ..........
  ....>.....`

it('credits a knockout to the snake that was hit, and weighs the one that takes the match above another', () => {
  const [last] = highlightsOf(CROSSING, NO_FOOD)
  expect(last).toMatchObject({ kind: 'knockout', seat: 1, other: 2, at: { round: 1, tick: 4 * MOVE } })
  expect(highlightsOf(CROSSING, `${NO_FOOD}snakes.lives = 2`)).toEqual([{ ...last, weight: last.weight - 30 }])
})

it('finds no knockout between teammates, in a wall, or where both fall', () => {
  expect(highlightsOf(CROSSING, `${NO_FOOD}round.teams = "together"`)).toEqual([])
  expect(highlightsOf(CROSSING.replace('...^', '^...'), NO_FOOD)).toEqual([])
  expect(highlightsOf(CROSSING.replace('.>', '>.'), NO_FOOD)).toEqual([])
})

it('counts a turn in the last cell before a rival as an escape, unless it is early or in vain', () => {
  const turning = (command: string) => highlightsOf(CROSSING, NO_FOOD, { commands: ['', command] })
  expect(turning(`${3 * MOVE}r`)).toMatchObject([{ kind: 'escape', seat: 2, other: 1, at: { tick: 4 * MOVE } }])
  expect(turning(`${2 * MOVE}r`)).toEqual([])
  // On the left the wall is a second away.
  expect(turning(`${3 * MOVE}l`)).toEqual([])
})

it('counts a way out in the grace before a wall, unless the grace is endless', () => {
  const late = (grace: string) =>
    highlightsOf(LANES.replace('>...', '>..#'), `${NO_FOOD}snakes.grace_ms = ${grace}`, {
      commands: [`${3 * MOVE + 5}r2l`],
    })
  expect(late('300')).toMatchObject([{ kind: 'escape', seat: 1 }])
  expect(late('300')[0].other).toBeUndefined()
  expect(late('"forever"')).toEqual([])
})

it('finds a comeback where the winner takes the lead after being well behind', () => {
  const race = (first: number[], second: number[]) => {
    const foods = [first, second].flatMap((columns, lane) =>
      columns.map((x) => `{ when = 1, points = 1, at = [[${x}, ${lane * 2}]] }`),
    )
    return highlightsOf(LANES, `round.win_score = 5\nround.rank_by = "score"\nfood = [${foods.join()}]`)
  }
  const [comeback, ...rest] = race([5, 6, 7], [10, 11, 12, 14, 20])
  expect(comeback).toMatchObject({ kind: 'comeback', seat: 2, other: 1, at: { tick: 10 * MOVE } })
  expect(rest).toEqual([])
  expect(race([5, 11, 13], [10, 12, 14, 16, 20])).toEqual([])
})

it('finds a comeback in a match won from two rounds down', () => {
  const rules = `max_players = 2\nfood = []\nround.wins = 3\n[[on]]\nevent = "when"\nif = "seat == (round <= LOST ? 1 : 2)"\nwin = true`
  const after = (lost: number) =>
    atOnce(findHighlights(play({ rules: rules.replace('LOST', `${lost}`), seats: 2, ticks: 100 }).replay))
  expect(after(2)).toMatchObject([{ kind: 'comeback', seat: 2, other: 1, at: { round: 5 } }])
  expect(after(1)).toEqual([])
})
