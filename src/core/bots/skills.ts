import type { Round } from '../engine/state/state'
import type { Rules, Skill } from '../rules/schema'
import { withForesight } from './ahead/foresight'
import { Strategist } from './race/strategist'
import type { Wits } from './ahead/thinker'
import type { CreateBot, CreateHabit } from './bot'
import { createEasyHabit } from './easy'
import { suitsCircuit } from './hard/circuit'
import { createHardHabit } from './hard/hard'
import { createNormalHabit } from './normal'

const WITS: Record<Skill, Wits> = {
  easy: { effort: 150, courses: 3, moves: 5, sight: 60, looksOneIn: 3, duelSteps: 0 },
  normal: { effort: 600, courses: 5, moves: 7, sight: 120, looksOneIn: 1, duelSteps: 0 },
  hard: { effort: 2000, courses: 8, moves: 9, sight: 300, looksOneIn: 1, duelSteps: 0 },
  expert: { effort: 4000, courses: 12, moves: 10, sight: 400, looksOneIn: 1, duelSteps: 10 },
}

/** Whether the rules have parts whose effects only playing them forward shows: things, the action, fuses, changing sides or zones that grow. */
export function outrunsHabit({ thing, zone = [], on = [] }: Pick<Rules, 'thing' | 'zone' | 'on'>): boolean {
  return (
    !!thing ||
    on.some(
      ({ event, join, place }) =>
        event === 'action' || event === 'expire' || join || zone.some(({ name }) => name === place),
    )
  )
}

/** Where habit knows least, the expert tries more courses, and shorter ones. */
const EXPERT_BEYOND_HABIT: Wits = { ...WITS.expert, courses: 14, moves: 9, duelSteps: 0 }

const whereNeeded = (wits: Wits) => (round: Round) => (outrunsHabit(round.rules) ? wits : undefined)

const createExpertHabit: CreateHabit = (chance, mind) => createHardHabit(chance, mind, new Strategist(chance, mind))

/** Every skill has habits, and looks ahead where they are not enough. The expert does so wherever it does not fill the board. */
export const SKILLED_BOTS: Record<Skill, CreateBot> = {
  easy: withForesight(createEasyHabit, whereNeeded(WITS.easy)),
  normal: withForesight(createNormalHabit, whereNeeded(WITS.normal)),
  hard: withForesight(createHardHabit, whereNeeded(WITS.hard)),
  expert: withForesight(
    createExpertHabit,
    (round) => (outrunsHabit(round.rules) ? EXPERT_BEYOND_HABIT : suitsCircuit(round) ? undefined : WITS.expert),
    true,
  ),
}
