import type { FoodFacts } from '../../lobby/food-guide'
import type { foods as english } from '../en/foods'

const OWNERS = { anyone: '', each: ' por víbora', smallest: ' para la más chica', largest: ' para la más grande' }

function effectOf({ kind, value, growth, points }: FoodFacts): string {
  const scores = points === undefined ? '' : ` y sumas ${points}`
  if (kind === 'turbo') return 'Da una carga de Turbo'
  if (kind === 'reverse') return 'Da una carga de Reversa'
  if (kind === 'egg') return 'Te hace poner un huevo'
  if (kind === 'shrink') return `Encoges${value === undefined ? '' : ` ${value}`}${scores}`
  if (growth === 0) return `Sumas ${points ?? 'puntos'} sin crecer`
  return `Creces ${growth ?? 'según su valor'}${scores}`
}

function supplyOf({ supply, owner }: FoodFacts): string {
  switch (supply.way) {
    case 'kept':
      return `Siempre hay ${supply.count === 1 ? 'una' : (supply.count ?? 'varias')}${OWNERS[owner] || ' en el tablero'}`
    case 'once':
      return `Solo hay ${supply.count === 1 ? 'una' : supply.count}${OWNERS[owner]}, sin reemplazo`
    case 'every':
      return `Sale una cada ${supply.seconds} s${OWNERS[owner]}`
    case 'sometimes':
      return `Sale de vez en cuando${OWNERS[owner]}`
  }
}

export const foods: typeof english = {
  names: {
    standard: 'Manzana',
    reserved: 'Comida reservada',
    boost: 'Premio',
    turbo: 'Turbo',
    reverse: 'Reversa',
    shrink: 'Reductora',
    egg: 'Huevo',
  },
  explain: (facts) =>
    `${effectOf(facts)}. ${supplyOf(facts)}${facts.fleeting ? ', pero dura poco' : ''}${facts.owner === 'anyone' ? '' : '; es un muro para las demás'}.`,
  more: (count) => `Y ${count} más.`,
  none: 'No hay comida.',
}
