import type { ACTION_KEYS, Gain } from '../../rules/actions'
import type { RoundVariable, SnakeVariable } from '../../rules/variables'
import type { BuiltInPower, EventName, FoodMotion, Look, PLACES, Who } from '../../rules/vocabulary'
import type { Comparison, PowerDeeds } from '../rule-phrases'
import { grammar } from './grammar'

const counted = (amount: string, one: string, many = `${one}s`): string => `${amount} ${amount === '1' ? one : many}`
const every = (seconds = '1'): string => `every ${seconds === '1' ? 'second' : `${seconds} seconds`}`
const being = (what: string): PowerDeeds => ({ has: `be ${what}`, gets: `become ${what}`, loses: `stop being ${what}` })
const having = (what: string): PowerDeeds => ({ has: `have ${what}`, gets: `get ${what}`, loses: `lose ${what}` })

/** Each takes what narrows or times it, in words. */
const events: Record<EventName, (detail?: string, zone?: string) => string> = {
  start: () => 'at the start',
  every,
  clock: every,
  when: (condition = 'something is true') => `as soon as ${condition}`,
  move: () => 'each time you move',
  eat: (food = 'anything') => `when you eat ${food}`,
  enter: (zone = 'a zone') => `when you enter ${zone}`,
  leave: (zone = 'a zone') => `when you leave ${zone}`,
  touch: () => 'when you touch another snake',
  bite: () => 'when you bite another snake',
  crash: () => 'when you crash',
  knockout: () => 'when a rival crashes into you',
  return: () => 'when you come back after a crash',
  gear: () => 'when you change gear',
  'power-ends': (power = 'a power') => `when your time with ${power} runs out`,
  goal: (food = 'a ball', zone = 'a zone') => `when you kick ${food} into ${zone}`,
  expire: (food = 'a food') => `when ${food} runs out of time`,
}

const who: Record<Who, string> = {
  me: 'you',
  other: 'the other snake',
  team: 'everyone on your team',
  rivals: 'every rival',
  everyone: 'every snake',
  smallest: 'the smallest snake',
  largest: 'the largest snake',
  leader: 'the leader',
  last: 'the snake in last place',
  random: 'a random snake',
  near: 'every snake nearby',
}

const actions: Record<(typeof ACTION_KEYS)[number], string> = {
  do: 'change a meter',
  points: 'score points',
  grow: 'grow or shrink',
  lives: 'get lives',
  turbo: 'get Turbo charges',
  reverse: 'get Reverse charges',
  take: 'lose a power',
  give: 'get a power',
  pass: 'pass a power on',
  flip: 'swap head and tail',
  warp: 'jump to another place',
  place: 'put something down',
  clear: 'clear something away',
  say: 'say something',
  crash: 'crash',
  win: 'win the round',
}

const gains: Record<Gain, (amount: string, isLoss: boolean) => string> = {
  points: (amount, isLoss) =>
    isLoss ? `lose ${/^\d+$/.test(amount) ? counted(amount, 'point') : amount}` : `score ${amount}`,
  grow: (amount, isLoss) => `${isLoss ? 'shrink' : 'grow'} by ${amount}`,
  lives: (amount, isLoss) => `${isLoss ? 'lose' : 'get'} ${counted(amount, 'life', 'lives')}`,
  turbo: (amount, isLoss) => `${isLoss ? 'lose' : 'get'} ${counted(amount, 'Turbo charge')}`,
  reverse: (amount, isLoss) => `${isLoss ? 'lose' : 'get'} ${counted(amount, 'Reverse charge')}`,
}

const places: Record<(typeof PLACES)[number], string> = {
  behind: 'behind the tail',
  body: 'along the whole body',
  random: 'somewhere',
  here: 'on that spot',
}

const motions: Record<FoodMotion, string> = {
  wander: 'wanders about',
  flee: 'runs away from snakes',
  chase: 'chases snakes',
  bounce: 'bounces around',
  kicked: 'rolls when you run into it',
}

const powers: Record<BuiltInPower, { name: string; does: string } & PowerDeeds> = {
  ghost: { name: 'Ghost', does: 'You pass through snakes, but not walls.', ...being('a ghost') },
  shield: { name: 'Shield', does: 'Saves you from one crash.', ...having('a shield') },
  fast: { name: 'Fast', does: 'You move faster.', ...being('fast') },
  slow: { name: 'Slow', does: 'You move at half speed.', ...being('slow') },
  frozen: { name: 'Frozen', does: 'You cannot move.', ...being('frozen'), gets: 'freeze' },
  magnet: { name: 'Magnet', does: 'Food nearby comes to you.', ...having('a magnet') },
  fangs: { name: 'Fangs', does: "Run into a rival's body to bite its tail off.", ...having('fangs') },
}

// prettier-ignore
const looks: Record<Look, string> = {
  apple: 'Apple', cherry: 'Cherry', banana: 'Banana', grapes: 'Grapes', cheese: 'Cheese', mushroom: 'Mushroom',
  potato: 'Potato', mouse: 'Mouse', butterfly: 'Butterfly', snail: 'Snail', ball: 'Ball', flag: 'Flag', key: 'Key',
  coin: 'Coin', gem: 'Gem', star: 'Star', heart: 'Heart', crown: 'Crown', chair: 'Chair', bomb: 'Bomb', skull: 'Skull',
  flame: 'Flame', drop: 'Drop', snowflake: 'Snowflake', bolt: 'Bolt', shield: 'Shield', ghost: 'Ghost',
  magnet: 'Magnet', fang: 'Fang',
}

const ofRound: Record<RoundVariable | 'value', string> = {
  seconds: 'the time in seconds',
  round: "the round's number",
  random: 'a random number',
  snakes: 'the number of snakes left',
  totalEaten: 'the number of foods eaten',
  minSize: 'the smallest size',
  maxSize: 'the largest size',
  maxWins: 'the highest number of wins',
  maxScore: 'the best score',
  value: 'what it is worth',
}

const ofSnake: Record<SnakeVariable, string> = {
  seat: 'seat',
  size: 'size',
  eaten: 'number of meals',
  score: 'score',
  growing: 'growth to come',
  x: 'column',
  y: 'row',
  lives: 'number of lives',
  kills: 'number of knockouts',
  wins: 'number of wins',
  teamScore: 'team score',
  side: 'side',
  gear: 'gear',
}

const comparisons: Record<Comparison, string> = {
  '==': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
}

/** The parts that a rule's sentence is made from. A deed starts with its verb, which `grammar.clause` bends. */
export const rules = {
  grammar,
  events,
  who,
  actions,
  places,
  motions,
  powers,
  looks,
  wall: 'wall',
  homeOwner: 'its owner',
  within: (steps: number): string => `every snake within ${counted(String(steps), 'step')}`,
  /** A name such as "it" or "infected" is something that you are. */
  ownPower: (label: string): PowerDeeds =>
    /^it$|[^e]ed$|^(king|queen|zombie)$/i.test(label) ? being(grammar.quoted(label)) : having(grammar.quoted(label)),
  amounts: {
    ofRound,
    ofSnake,
    distance: (thing: string): string => `distance to ${thing}`,
    count: (things: string): string => `the number of ${things}`,
    snakesThat: (clause: string): string =>
      `the number of snakes ${clause.replace(/^that is/, 'that are').replace(/^that has/, 'that have')}`,
    half: (amount: string): string => `half ${amount}`,
    between: (low: string, high: string): string => `${low} to ${high}`,
  },
  conditions: {
    if: (condition: string): string => `if ${condition}`,
    and: 'and',
    or: 'or',
    compare: (left: string, how: Comparison, right: string): string => `${left} ${comparisons[how]} ${right}`,
    holds: (what: string, denied: boolean): string => `${what} is ${denied ? 'off' : 'on'}`,
    formula: (what: string, denied: boolean): string => `${what} is ${denied ? 'false' : 'true'}`,
    inside: (zone: string): string => `be in ${zone}`,
    inGear: (gear: string): string => `be in ${gear}`,
    moving: 'be moving',
    ally: 'be on your side',
    nobody: 'nobody',
    somebody: 'somebody',
    justOne: 'just one snake',
    exists: (foods: string, denied: boolean): string => `there are ${denied ? 'no ' : ''}${foods} on the board`,
    luck: (odds: number): string => `a 1 in ${odds} chance comes up`,
    spell: (part: number, whole: number, isLast: boolean): string =>
      `it is the ${isLast ? 'last' : 'first'} ${part === 1 ? 'second' : `${part} seconds`} of every ${whole}`,
  },
  deeds: {
    gains,
    lasting: (deed: string, seconds?: string): string =>
      `${deed} for ${seconds === undefined ? 'a while' : counted(seconds, 'second')}`,
    meter: (amount: string, meter: string, isLoss: boolean): string =>
      `${isLoss ? 'lose' : 'gain'} ${/^\d+$/.test(amount) ? `${amount} ${meter}` : `${meter} equal to ${amount}`}`,
    setMeter: (meter: string, amount: string): string => `have ${meter} set to ${amount}`,
    warp: (zone = 'a random place'): string => `jump to ${zone}`,
    drop: (things: string, where: string): string => `leave ${things} ${where}`,
    pass: (power: string, to: string): string => `pass ${power} to ${to}`,
    say: (words: string): string => `say ${words}`,
  },
  happens: {
    appears: (things: string, where: string, isOne: boolean): string =>
      `${things} ${isOne ? 'appears' : 'appear'} ${where}`,
    inZone: (zone: string): string => `in ${zone}`,
    around: 'around that spot',
    some: 'some',
    cleared: (things: string, areWalls: boolean): string => `all ${areWalls ? 'the added ' : ''}${things} vanish`,
    announced: (words: string): string => `the game says ${words}`,
    becomes: (variable: string, amount: string): string => `${variable} becomes ${amount}`,
    moves: (variable: string, amount: string, isLoss: boolean): string =>
      `${variable} goes ${isLoss ? 'down' : 'up'} by ${amount}`,
    switches: (variable: string): string => `${variable} switches on or off`,
    worksOut: (formula: string): string => `the game works out ${formula}`,
    nothing: 'nothing happens',
  },
}
