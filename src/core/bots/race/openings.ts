import type { Field, Opening, Prize } from './field'

/** The foods that are thought of as the next, and the steps that Reverse must save to be thought of. */
const MOST_FIRSTS = 4
const SHORTCUT = 5
/** A tour takes in up to so many foods, and this share of those in sight. Its search keeps so many at a time. */
const TOUR = { most: 6, share: 0.5, kept: 3 }
/** In usual legs: the time after which a food counts for a third as much. */
const PATIENCE = 3

interface Tour {
  prizes: Prize[]
  steps: number
  worth: number
}

/** An opening, and what its tour is worth, if that goes beyond the two foods of a race. */
export interface Prospect extends Opening {
  beyond: number
}

/** The best order for the foods after the first, by a beam search. */
function tourFrom({ entrants: [me], charge, leg }: Field, first: Prize, prizes: Prize[]): Tour {
  const onTo = ({ prizes, steps, worth }: Tour, prize: Prize): Tour => {
    const at = steps + prize.steps[prizes.at(-1)?.cell ?? me.cells[0]]
    const gain = (prize.worth + prize.charges * charge) * Math.exp(-at / (PATIENCE * leg))
    return { prizes: [...prizes, prize], steps: at, worth: worth + gain }
  }
  let beam = [onTo({ prizes: [], steps: 0, worth: 0 }, first)]
  for (let count = 2; count <= Math.min(TOUR.most, TOUR.share * prizes.length); count++) {
    const longer = beam.flatMap((tour) =>
      prizes.flatMap((prize) => (tour.prizes.includes(prize) ? [] : onTo(tour, prize))),
    )
    beam = longer.sort((a, b) => b.worth - a.worth).slice(0, TOUR.kept)
  }
  return beam[0]
}

/** Each good food: as it comes, with a charge, and after Reverse. With no food of its own, a snake may wait for the next. */
export function openingsIn(field: Field): Prospect[] {
  const { prizes: all, middle, mayFlip, entrants } = field
  const [{ cells, charges, sprints }] = entrants
  const prizes = all.filter(({ eaters }) => eaters & 1)
  const tours = prizes
    .slice(0, 2 * MOST_FIRSTS)
    .map((prize) => tourFrom(field, prize, prizes))
    .sort((a, b) => b.worth - a.worth)
  const openings = tours.slice(0, MOST_FIRSTS).flatMap(({ prizes: tour, worth }) => {
    const { steps } = tour[0]
    const flippings = mayFlip && steps[cells.at(-1)!] + SHORTCUT <= steps[cells[0]] ? [false, true] : [false]
    const sprintings = charges === 0 || sprints ? [false] : field.charge === 0 ? [true] : [false, true]
    const beyond = tour.length > 2 ? worth : 0
    return flippings.flatMap((flips) => sprintings.map((sprint) => ({ tour, sprint, flips, beyond })))
  })
  const mayWait = prizes.length === 1 && prizes[0].eaters !== 1
  return mayWait ? [...openings, { tour: [middle], sprint: false, flips: false, beyond: 0 }] : openings
}
