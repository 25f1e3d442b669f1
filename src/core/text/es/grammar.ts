import type { grammar as english } from '../en/grammar'
import { inSentence, listed } from '../prose'

const bare = (noun: string): string => inSentence(noun).replace(/^(el|la|los|las|una?) /, '')
const head = (noun: string): string => bare(noun).split(' ')[0]
const isPlural = (noun: string): boolean => /[aeo]s$/.test(head(noun))

/** A player's own word comes without its gender, so its ending decides, unless it was written with an article. */
function isFeminine(noun: string): boolean {
  if (/^(el|los|un) /i.test(noun) || /^(fantasma|agua|mapa|día|área|planeta)s?$/.test(head(noun))) return false
  return (
    /^(las?|una) /i.test(noun) || /(as?|ión|dad|ve|se|be|ente|sed|luz|red|flor|miel|salud|cárcel)$/.test(head(noun))
  )
}

const agreeing =
  (...forms: [el: string, la: string, los: string, las: string]) =>
  (noun: string): string =>
    `${forms[Number(isFeminine(noun)) + 2 * Number(isPlural(noun))]} ${bare(noun)}`

const the = agreeing('el', 'la', 'los', 'las')
export const de = (noun: string): string => `de ${noun}`.replace(/^de el /, 'del ')
export const a = (noun: string): string => `a ${noun}`.replace(/^a el /, 'al ')

function plural(word: string): string {
  if (/[aeiou]$/.test(word)) return `${word}s`
  return `${word.replace(/ón$/, 'on').replace(/án$/, 'an').replace(/z$/, 'c')}es`
}

export const grammar: typeof english = {
  the,
  a: agreeing('un', 'una', 'unos', 'unas'),
  several: (noun) =>
    isPlural(noun) ? bare(noun) : bare(noun).replace(/^\S+( (?!de )\S+$)?/, (words) => words.replace(/\S+/g, plural)),
  quoted: (words) => `«${words}»`,
  owned(person, noun) {
    if (person === 'that') return agreeing('cuyo', 'cuya', 'cuyos', 'cuyas')(noun)
    if (typeof person !== 'string') return `${the(noun)} ${de(person.name)}`
    return `${person === 'you' ? 'tu' : 'su'}${isPlural(noun) ? 's' : ''} ${bare(noun)}`
  },
  /** Each deed starts with a verb in the third person: "suma 1". */
  clause(person, deeds, denied = false) {
    const subject = typeof person === 'string' ? { you: '', it: '', that: 'que ' }[person] : `${person.name} `
    const toYou = (deed: string): string => deed.replace(/^\S+/, (verb) => (verb === 'es' ? 'eres' : `${verb}s`))
    return `${subject}${denied ? 'no ' : ''}${listed('es', person === 'you' ? deeds.map(toYou) : deeds)}`
  },
  isRelative: (clause) => /^(que|cuy[oa]s?) /.test(clause),
}
