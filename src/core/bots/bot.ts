import type { Chance } from '../chance'
import type { Command } from '../engine/commands'
import type { Snake } from '../engine/snake'
import type { Round } from '../engine/state'

/** The command has taken hold when this returns. */
export type Give = (command: Command) => void

/** Steers one snake. It is asked before every tick, changes nothing itself, and can start from any state. */
export type Bot = (round: Round, snake: Snake, give: Give) => void

/** `chance` is the bot's own generator, never the rules'. */
export type CreateBot = (chance: Chance) => Bot
