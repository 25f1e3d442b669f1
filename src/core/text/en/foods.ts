import type { Effect, FoodFacts } from '../../lobby/food-guide'
import { capitalised, listed } from '../prose'

const OWNERS = { anyone: '', each: ' for each snake', smallest: ' for the smallest', largest: ' for the largest' }

const EFFECTS: Record<Effect['type'], (amount: number | undefined) => string> = {
  grow: (cells) => `grows you by ${cells ?? 'varying amounts'}`,
  shrink: (cells) => `shrinks you${cells === undefined ? '' : ` by ${cells}`}`,
  points: (points) => (points && points < 0 ? `costs ${-points} points` : `scores ${points ?? 'varying points'}`),
  turbo: () => 'gives a Turbo charge',
  reverse: () => 'gives a Reverse charge',
  'lay-egg': () => 'makes you lay an egg',
}

function effectOf({ effects }: FoodFacts): string {
  const parts = effects.map(({ type, amount }) => EFFECTS[type](amount))
  const onlyScores = effects.length === 1 && effects[0].type === 'points'
  return capitalised(listed('en', parts) || 'does nothing by itself') + (onlyScores ? ', with no growth' : '')
}

function supplyOf({ supply, owner }: FoodFacts): string {
  switch (supply.way) {
    case 'kept':
      return `Always ${supply.count === 1 ? 'one' : (supply.count ?? 'some')}${OWNERS[owner] || ' on the board'}`
    case 'once':
      return `Just ${supply.count === 1 ? 'one' : supply.count}${OWNERS[owner]}, never replaced`
    case 'every':
      return `One every ${supply.seconds} s${OWNERS[owner]}`
    case 'placed':
      return 'Only the rules put it down'
    case 'sometimes':
      return `Comes now and then${OWNERS[owner]}`
  }
}

export const foods = {
  names: {
    standard: 'Apple',
    reserved: 'Reserved food',
    boost: 'Boost',
    turbo: 'Turbo',
    reverse: 'Reverse',
    shrink: 'Shrink',
    egg: 'Egg',
  },
  effect: effectOf,
  supply: (facts: FoodFacts): string =>
    `${supplyOf(facts)}${facts.fleeting ? ', but not for long' : ''}${facts.owner === 'anyone' ? '' : '; a wall to the others'}.`,
  none: 'There is no food.',
}
