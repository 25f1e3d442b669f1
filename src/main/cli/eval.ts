import { randomInt } from 'node:crypto'
import { createInterface } from 'node:readline'
import type { Command } from 'commander'
import { createChance, MAX_SEED } from '../../core/chance'
import { calculate, type Answer, type Calculator } from '../../core/rules/expression/calculator'
import { describeFault } from '../../core/text/format-problem'
import { BAD_INPUT, complain } from './exit'
import { seedOption } from './options'

interface EvalOptions {
  batch?: boolean
  seed?: number
}

function formatAnswer(answer: Answer): string {
  if (answer.ok) return String(answer.value)
  const place = answer.fault.code === 'divide-by-zero' ? '' : `column ${answer.at + 1}: `
  return `error: ${place}${describeFault(answer.fault)}`
}

async function evaluate(words: string[], { batch, seed }: EvalOptions, command: Command): Promise<void> {
  const flag = words.find((word) => /^--[a-z][a-z-]{2,}$/.test(word))
  if (flag) command.error(`error: unknown option '${flag}'`)

  const calculator: Calculator = { variables: new Map(), chance: createChance(seed ?? randomInt(MAX_SEED)) }
  const ask = (text: string): Answer => calculate(calculator, text, batch ? 'batch' : 'native')
  if (words.length > 0) {
    const answer = ask(words.join(' '))
    return (answer.ok ? console.log : complain)(formatAnswer(answer))
  }
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const answer = ask(line)
    console.log(formatAnswer(answer))
    if (!answer.ok) process.exitCode = BAD_INPUT
  }
}

export function addEval(program: Command): void {
  program
    .command('eval')
    .description("a calculator for the rule files' expressions")
    .argument('[expr...]', 'without one, reads an expression a line from standard input')
    .option('--batch', "take VIBORAS.bat's spelling")
    .addOption(seedOption())
    // An expression may begin with a minus sign.
    .allowUnknownOption()
    .action(evaluate)
}
