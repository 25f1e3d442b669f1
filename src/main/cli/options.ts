import { InvalidArgumentError, Option } from 'commander'
import { MAX_SEED } from '../../core/chance'

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text)
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`)
  }
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'the same seed gives the same chance').argParser(wholeNumber(0, MAX_SEED))
}
