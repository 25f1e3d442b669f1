import type { Effect, FoodFacts } from '../../lobby/food-guide'
import type { foods as english } from '../en/foods'
import { capitalised, listed } from '../prose'

const OWNERS = { anyone: '', each: ' por víbora', smallest: ' para la más chica', largest: ' para la más grande' }

const EFFECTS: Record<Effect['type'], (amount: number | undefined) => string> = {
  grow: (cells) => `creces ${cells ?? 'según su valor'}`,
  shrink: (cells) => `encoges${cells === undefined ? '' : ` ${cells}`}`,
  points: (points) => (points && points < 0 ? `pierdes ${-points} puntos` : `sumas ${points ?? 'puntos'}`),
  turbo: () => 'ganas una carga de Turbo',
  reverse: () => 'ganas una carga de Reversa',
  'lay-egg': () => 'pones un huevo',
}

function effectOf({ effects }: FoodFacts): string {
  const parts = effects.map(({ type, amount }) => EFFECTS[type](amount))
  const onlyScores = effects.length === 1 && effects[0].type === 'points'
  return capitalised(listed('es', parts) || 'no hace nada por sí sola') + (onlyScores ? ' sin crecer' : '')
}

function supplyOf({ supply, owner }: FoodFacts): string {
  switch (supply.way) {
    case 'kept':
      return `Siempre hay ${supply.count === 1 ? 'una' : (supply.count ?? 'varias')}${OWNERS[owner] || ' en el tablero'}`
    case 'once':
      return `Solo hay ${supply.count === 1 ? 'una' : supply.count}${OWNERS[owner]}, sin reemplazo`
    case 'every':
      return `Sale una cada ${supply.seconds} s${OWNERS[owner]}`
    case 'placed':
      return 'Solo la ponen las reglas'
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
  effect: effectOf,
  supply: (facts) =>
    `${supplyOf(facts)}${facts.fleeting ? ', pero dura poco' : ''}${facts.owner === 'anyone' ? '' : '; es un muro para las demás'}.`,
  none: 'No hay comida.',
}
