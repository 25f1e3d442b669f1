import { inSentence, listed, type Person } from '../prose'

const bare = (noun: string): string => inSentence(noun).replace(/^(the|an?) /, '')
const isPlural = (noun: string): boolean => /[^su]s$/.test(noun)
const nameOf = (person: Person): string => (typeof person === 'string' ? person : person.name)

function conjugated(verb: string, you: boolean, denied: boolean): string {
  if (verb === 'be') return (you ? 'are' : 'is') + (denied ? ' not' : '')
  if (denied) return `${you ? 'do' : 'does'} not ${verb}`
  return you ? verb : verb === 'have' ? 'has' : verb + (/(sh|ch|s|o)$/.test(verb) ? 'es' : 's')
}

export const grammar = {
  the: (noun: string): string => `the ${bare(noun)}`,
  a: (noun: string): string => `${isPlural(noun) ? 'some' : /^[aeiou]/i.test(bare(noun)) ? 'an' : 'a'} ${bare(noun)}`,
  several: (noun: string): string =>
    isPlural(noun)
      ? bare(noun)
      : `${bare(noun)}s`
          .replace(/(sh|ch|s|x|to)s$/, '$1es')
          .replace(/([^aeou])ys$/, '$1ies')
          .replace(/\bmouses$/, 'mice'),
  quoted: (words: string): string => `“${words}”`,
  owned: (person: Person, noun: string): string =>
    `${typeof person === 'string' ? { you: 'your', it: 'its', that: 'whose' }[person] : `${person.name}'s`} ${bare(noun)}`,
  /** Each deed starts with a verb in its plain form: "score 1". */
  clause(person: Person, deeds: string[], denied = false): string {
    const said = deeds.map((deed) => deed.replace(/^\S+/, (verb) => conjugated(verb, person === 'you', denied)))
    return `${nameOf(person)} ${listed('en', said)}`
  },
  isRelative: (clause: string): boolean => /^(that|whose) /.test(clause),
}
