// The engine alone: four scripted snakes on the largest arena at the fastest pace. docs/performance.md gives the method.
import { DOWN, LEFT, RIGHT, UP } from '../../src/core/arena/direction'
import { pointOf } from '../../src/core/arena/grid'
import { range } from '../../src/core/collections'
import { advanceRound, createRound } from '../../src/core/engine/match/round'
import { giveCommand } from '../../src/core/engine/moves/commands'
import { headOf } from '../../src/core/engine/state/body'
import { copyRound } from '../../src/core/engine/state/copy'
import { createSetup } from '../../src/core/engine/state/setup'
import { headingOf, isDue } from '../../src/core/engine/state/snake'
import type { Round } from '../../src/core/engine/state/state'
import { readRules } from '../../src/core/rules/read'
import { median } from '../../src/core/simulation/statistics'
import { report } from './app/report'
import { timeOf } from './bots/timing'

const [WIDTH, HEIGHT] = [128, 63]
/** Each snake keeps to 64 columns and 31 rows. */
const [COLUMNS, ROWS, LOWER_TOP] = [64, 31, 32]
const [SHORT, LONG] = [15, 1500]
/** Within a round's 30 minutes. */
const TICKS = 200_000
const SAMPLES = 15

/** Down and up the columns, and back along the top row. */
function serpentine(x: number, y: number) {
  if (y === 0) return x === 0 ? DOWN : LEFT
  if (x % 2 === 0) return y === ROWS - 1 ? RIGHT : DOWN
  return y === 1 && x < COLUMNS - 1 ? RIGHT : UP
}

const WAY = Uint8Array.from(range(0, WIDTH * HEIGHT - 1), (cell) => {
  const [x, y] = pointOf({ width: WIDTH, height: HEIGHT, wrap: false }, cell)
  return serpentine(x % COLUMNS, y % LOWER_TOP)
})

const map = range(0, HEIGHT - 1).map((y) => (y % LOWER_TOP === 0 ? '.<' : '').padEnd(COLUMNS, '.').repeat(2))
const PLAIN = `snakes.delay_ms = 20\nfood = [{ grow = 0 }]\narena.map = """\n${map.join('\n')}\n"""`
/** Eight rules for each zone, one of which is tested on every move. No power changes the pace. */
const REACTING = range(0, 3).map(
  (n) => `
[[zone]]
name = "z${n}"
rect = [${8 + (n % 2) * COLUMNS}, ${4 + (n >> 1) * LOWER_TOP}, 30, 20]
[[power]]
name = "p${n}"
for_ms = 3000
[[meter]]
name = "m${n}"
${[
  `event = "enter"\nzone = "z${n}"\ngive = "p${n}"`,
  `event = "leave"\nzone = "z${n}"\ndo = "m${n} += 1"`,
  `event = "move"\nif = "has(p${n}) && x % 8 == 0"\npoints = 1`,
  `event = "every"\nevery_s = 1\nif = "in(z${n})"\npoints = 1`,
  `event = "clock"\nevery_s = ${n + 2}\nwho = "leader"\ngive = "shield"`,
  `event = "eat"\nwho = "rivals"\ngive = "ghost"`,
  `event = "power-ends"\npower = "p${n}"\npoints = -1`,
  `event = "touch"\nif = "has(p${n})"\nwho = "other"\npass = "p${n}"`,
]
  .map((rule) => `[[on]]\n${rule}`)
  .join('\n')}`,
)
/** The snakes pass over them all. */
const THINGS = `
[[thing]]
name = "flower"
keep = 25
[[thing]]
name = "beetle"
keep = 25
moves = "wander"`

/** Gives the moves made. */
function play(round: Round, ticks: number) {
  let moves = 0
  for (let tick = 0; tick < ticks; tick++) {
    for (const snake of round.snakes) {
      if (!isDue(snake)) continue
      const turn = (WAY[headOf(snake.body)] - headingOf(snake)) & 3
      if (turn !== 0) giveCommand(round, snake.id, turn === 1 ? 'right' : 'left')
      moves++
    }
    advanceRound(round)
  }
  return moves
}

function grownTo(length: number, text = PLAIN) {
  const { mode } = readRules('engine.toml', text)
  const round = createRound(createSetup(mode!, { seats: range(1, 4).map((seat) => ({ seat })), seed: 1 }))
  for (const snake of round.snakes) snake.growing = length - snake.body.length
  play(round, 3 * LONG)
  return round
}

/** In millions a second. */
function speedAt(length: number, grown: Round) {
  const round = copyRound(grown)
  let moves = 0
  const ms = timeOf(() => (moves = play(round, TICKS)))
  const sound = round.snakes.every(({ alive, body }) => alive && body.length === length)
  if (!sound || round.outcome) throw new Error('A scripted snake crashed or changed its length.')
  return moves / ms / 1000
}

const [shortRound, longRound] = [grownTo(SHORT), grownTo(LONG)]
const reactingRound = grownTo(SHORT, PLAIN + REACTING.join('') + THINGS)
const samples = range(1, SAMPLES).map(() => [speedAt(SHORT, shortRound), speedAt(LONG, longRound)])
for (const [index, length] of [SHORT, LONG].entries()) {
  const speed = median(samples.map((pair) => pair[index]))
  report(`moves a second, length ${length}`, speed, ' M', '≥', 2, `median of ${SAMPLES} runs`)
}
const slowdown = median(samples.map(([short, long]) => short / long))
report(`slowdown at length ${LONG}`, slowdown, '×', '≤', 1.3, `against length ${SHORT}`)
const reacting = median(range(1, SAMPLES).map(() => speedAt(SHORT, reactingRound)))
report(
  'moves a second, reacting',
  reacting,
  ' M',
  '≥',
  1,
  `32 rules, four zones, powers and ${reactingRound.things.size} things`,
)
