import type { Command } from 'commander'
import { loadMode, RULES_HELP } from './rules-argument'

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report the problems in rule files')
    .argument('<rules...>', RULES_HELP)
    .action((files: string[]) => {
      for (const file of files) if (loadMode(file)) console.log(`${file}: ok`)
    })
}
