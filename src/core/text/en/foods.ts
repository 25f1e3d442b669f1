import type { FoodFacts } from '../../lobby/food-guide'

const OWNERS = { anyone: '', each: ' for each snake', smallest: ' for the smallest', largest: ' for the largest' }

function effectOf({ kind, value, growth, points }: FoodFacts): string {
  const scores = points === undefined ? '' : ` and scores ${points}`
  if (kind === 'turbo') return 'Gives a Turbo charge'
  if (kind === 'reverse') return 'Gives a Reverse charge'
  if (kind === 'egg') return 'Makes you lay an egg'
  if (kind === 'shrink') return `Shrinks you${value === undefined ? '' : ` by ${value}`}${scores}`
  if (growth === 0) return points === undefined ? 'Scores, with no growth' : `Scores ${points}, with no growth`
  return `Grows you by ${growth ?? 'varying amounts'}${scores}`
}

function supplyOf({ supply, owner }: FoodFacts): string {
  switch (supply.way) {
    case 'kept':
      return `Always ${supply.count === 1 ? 'one' : (supply.count ?? 'some')}${OWNERS[owner] || ' on the board'}`
    case 'once':
      return `Just ${supply.count === 1 ? 'one' : supply.count}${OWNERS[owner]}, never replaced`
    case 'every':
      return `One every ${supply.seconds} s${OWNERS[owner]}`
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
  explain: (facts: FoodFacts): string =>
    `${effectOf(facts)}. ${supplyOf(facts)}${facts.fleeting ? ', but not for long' : ''}${facts.owner === 'anyone' ? '' : '; a wall to the others'}.`,
  more: (count: number): string => `And ${count} more.`,
  none: 'There is no food.',
}
