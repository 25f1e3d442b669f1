import { createChance } from '../chance'
import type { Command } from '../engine/commands'
import { WILD, type Snake } from '../engine/snake'
import { seatState } from '../engine/standing'
import type { Round } from '../engine/state'
import type { Skill } from '../rules/schema'
import type { Bot, CreateBot } from './bot'
import { createNormalBot } from './normal'

/** The skill of each seat that a bot plays. */
export type SeatSkills = Partial<Record<number, Skill>>

/** Called before every tick. Its commands go through `give`, so that they are recorded like a player's. */
export type Crew = (round: Round, give: (snakeId: number, command: Command) => void) => void

const BOTS: Record<Skill, CreateBot> = { easy: createNormalBot, normal: createNormalBot, hard: createNormalBot }

function skillOf(round: Round, snake: Snake, skills: SeatSkills): Skill | undefined {
  if (snake.seat === WILD) return round.rules.wild.skill
  return seatState(round, snake.seat)?.snake === snake.id ? skills[snake.seat] : (skills[snake.seat] ?? 'normal')
}

/** The bots of a match: those in seats, hatchlings and wild snakes. */
export function createCrew(seed: number, skills: SeatSkills): Crew {
  // The complement keeps the bots' draws apart from the rules'.
  const chance = createChance(~seed)
  const bots = new WeakMap<Snake, Bot>()
  return (round, give) => {
    for (const snake of round.snakes) {
      const skill = snake.alive && skillOf(round, snake, skills)
      if (!skill) continue
      const bot = bots.get(snake) ?? BOTS[skill](chance)
      bots.set(snake, bot)
      bot(round, snake, (command) => give(snake.id, command))
    }
  }
}
