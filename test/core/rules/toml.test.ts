import { describe, expect, it } from 'vitest'
import { openArena } from '../../../src/core/arena/arena'
import { readRules } from '../../../src/core/rules/read'
import { formatProblem } from '../../../src/core/text/format-problem'
import { modeFrom, problemsIn } from './reading'

const SHELF = new Map([
  ['pond', { ...openArena(20, 10, true), id: 'pond' }],
  ['back-yard', { ...openArena(12, 8), id: 'back-yard' }],
])
const map = (...rows: string[]) => `max_players = 1\n[arena]\nmap = """\n${rows.join('\n')}\n"""`

describe('a good file', () => {
  it('has a default for every key', () => {
    const { rules, arenas } = modeFrom('format = 1', 'My Mode.toml')
    expect(rules).toMatchObject({ name: 'My Mode', format: 1, min_players: 1, max_players: 4, monster: [] })
    expect(rules.snakes).toEqual({
      ...{ length: 3, delay_ms: 'max(70, 150 - 2 * eaten)', gears: true, turbo: 0, reverse: 0, stop_limit_s: 0 },
      ...{ grace_ms: 0, tail: 'free', head_on: 'both', lives: 1, paint_head: false },
    })
    expect(rules.round).toEqual({
      ...{ ends: 'last-standing', rank_by: 'size', remains: 'vanish' },
      ...{ time_limit_s: 0, close_in_s: 0, win_size: 0, wins: 3 },
    })
    expect(rules.food).toEqual([{ kind: 'standard', lasts_ms: 0, apart: 0 }])
    expect(arenas).toEqual([openArena(46, 22)])
  })

  it('has no food with food = []', () => {
    expect(modeFrom('food = []').rules.food).toEqual([])
  })

  it('shares its own variables among all of its expressions', () => {
    expect(problemsIn('[snakes]\ndelay_ms = "100 + Bites"\n[[food]]\npoints = "bites += 1"')).toEqual([])
  })

  it('rotates bundled arenas, which keep their edges unless it says otherwise', () => {
    const wraps = (text: string) => modeFrom(text, 'a.toml', SHELF).arenas.map(({ id, wrap }) => [id, wrap])
    expect(wraps('arena.name = ["Pond", "back yard"]').flat()).toEqual(['pond', true, 'back-yard', false])
    expect(wraps('arena = { name = "pond", edges = "solid" }')).toEqual([['pond', false]])
  })

  it('ignores indentation and blank lines around a map', () => {
    expect(modeFrom(map('', '   ..>.#  ', '\t.A..A', '')).arenas[0].map).toEqual(['..>.#', '.A..A'])
  })
})

describe('a file as people type it', () => {
  const CLEAN =
    'name = "Café"\n[snakes]\nlength = 4\ngears = false\nhead_on = "seat-order"\n[[food]]\nkind = "boost"\nat = [[1, 2]]\n'

  it.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['no final newline', CLEAN.trim()],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
    ['a zero-width space', CLEAN.replace('length', '\u200Blength')],
    ['a decomposed accent', CLEAN.normalize('NFD')],
    ['capitals', CLEAN.replace(/name|snakes|food|boost/g, (word) => word.toUpperCase())],
    ['quoted numbers and flags', CLEAN.replace(/\d|false/g, '"$&"')],
    ['a word with a space', CLEAN.replace('seat-order', 'Seat order')],
    ['a single [food]', CLEAN.replace('[[food]]', '[food]')],
    ['a single cell', CLEAN.replace('[[1, 2]]', '[1, 2]')],
    ['bytes that are not UTF-8 in a comment', `${CLEAN}# v\uFFFDbora`],
  ])('means the same with %s', (_, text) => {
    expect(modeFrom(text).rules).toEqual(modeFrom(CLEAN).rules)
  })

  it('is TOML even if Notepad added .txt to its name', () => {
    expect(modeFrom('snakes.length = 5', 'mine.toml.txt').rules).toMatchObject({ name: 'mine', snakes: { length: 5 } })
  })
})

describe('a mistake', () => {
  it.each([
    ['name = “Mine”', '1:8 typographic-quote'],
    ['name = 「へび」', '1:8 typographic-quote'],
    ['name\u3000= "へび！"', '1:5 wide-character'],
    ['snakes.length = ５', '1:17 wide-character'],
    ['round.win_when = "size ＞ 9"', '1:24 wide-character'],
    ['round.win_when = "size > ９"', '1:26 wide-character'],
    ['name = Mine', '1:8 needs-quotes'],
    ['name = "Mine', '1:8 unclosed-text'],
    ['name = "v\uFFFDbora"', '1:8 bad-bytes'],
    ['name = "a"\nName = "b"', '2:1 duplicate-key'],
    ['name = "a"\nname = "b"', '2:1 duplicate-key'],
    ['[food]\nkeep = 1\n[food]\nkeep = 2\n[food]', '1:1 repeated-table'],
    ['[[monster]]\n[monster] # another', '2:1 repeated-table'],
    ['[food]\n[[food]]', '1:1 repeated-table'],
    ['food = []\n[food]', '2:2 duplicate-key'],
    ['[round]\n[round]', '2:2 duplicate-key'],
    ['name = 2 minutes', '1:8 needs-quotes'],
    ['[round]\ntime_limit_s = 2 weeks', '2:16 bad-value'],
    ['[round]\ntime_limit_s = 500ms', '2:16 bad-value'],
    ['[round]\nwin_size = 1k', '2:12 bad-value'],
    ['[[food]]\nkeep = 5 seconds', '2:8 bad-value'],
    [map('#######', '#     #', '   #   ', '#######'), '5:2 map-character'],
    [map('x..x', 'xxxx'), '4:1 map-character'],
    ['```toml', '1:1 code-fence'],
    ['format = 2', '1:10 newer-format'],
    ['length = 4', '1:1 misplaced-key'],
    ['[-]', '1:2 unknown-key'],
    ['min_players = 3\nmax_players = 2', '1:15 players-reversed'],
    ['[snakes]\nlength = 51', '2:10 bad-value'],
    ['[snakes]\nlength = 2.5', '2:10 decimal-number'],
    ['[snakes]\nlength = 2,5', '2:10 decimal-number'],
    ['[snakes]\nlength =\nturbo = 1', '2:9 missing-value'],
    ['[snakes]\ngears = False', '2:9 lower-case-flag'],
    ['[snakes]\ndelay_ms = 19', '2:12 bad-value'],
    ['[snakes]\ndelay_ms = "150 - eatn"', '2:19 unknown-name'],
    ['[snakes]\ndelay_ms = """\n150 -\n\\t value"""', '4:4 name-out-of-scope'],
    ['[snakes]\nlives = "unlimited"', '2:9 endless-lives'],
    ['[round]\nwin_size = 3', '2:12 won-at-start'],
    ['[round]\nwin_when = "size = 9"', '2:13 read-only-name'],
    ['[[food]]\nvalue = 10', '2:9 bad-value'],
    ['[[food]]\nwhen = "size > 9"', '2:9 name-out-of-scope'],
    ['[[food]]\nkeep = 1\nevery_s = 5', '3:1 conflicting-keys'],
    ['[[food]]\nrearm = "1"', '2:1 needs-key'],
    ['[[food]]\nmost = 3', '2:1 needs-key'],
    ['[[food]]\nowner = "smallest"', '2:9 owner-needs-trigger'],
    ['[[food]]\nkind = "reserved"\nowner = "anyone"', '3:9 reserved-needs-owner'],
    ['[[food]]\nat = [[1, 1], [46, 0]]', '2:15 at-outside'],
    ['[[food]]\nat = [[1, 1.5]]', '2:11 decimal-number'],
    ['[[food]]\nat = [[1, 1]\nkeep = 2', '2:6 unclosed-list'],
    ['[arena]\nmap = ""\n"""\n\n[snakes]\nlength = 4', '3:1 unclosed-text'],
    ['# a map goes in """\n[[food]]\nat = [[1, 1]\nkeep = 2', '3:6 unclosed-list'],
    ['description = """\na = [\n"""\n[[food]]\nat = [[1, 1]\nkeep = 2', '5:6 unclosed-list'],
    ['[[food]]\nwen = "1"\nrearm = "1"', '2:1 unknown-key'],
    ['[arena]\nname = ["pond", "pnod"]', '2:17 unknown-arena'],
    ['[arena]\nname = "pond"\nwidth = 20', '3:1 conflicting-keys'],
    ['arena.width = 8\narena.height = 8\nsnakes.length = 9', '3:1 starts-do-not-fit'],
    [map('....', ' .x..'), '5:3 map-character'],
    [map('....', '...', '....'), '5:4 map-ragged'],
    [map('....', '..B.'), '5:3 portal-unpaired'],
    [map('#.>.'), '4:3 start-blocked'],
    [map('####'), '3:1 starts-do-not-fit'],
    [map('..>.').replace('= 1', '= 2'), '3:1 too-few-starts'],
    [`${map('..>.#')}\n[[food]]\nat = [[4, 0]]`, '7:7 at-on-wall'],
    ['[arena]\nmap = """\n....', '2:7 unclosed-text'],
  ])('%j is %s, and nothing else', (text, problem) => {
    expect(problemsIn(text, 'a.toml', SHELF)).toEqual([problem])
  })

  it.each([
    ['[[food]]\nkepp = 2', 'keep'],
    ['[snake]', 'snakes'],
    ['[snakes]\ngrace = 80', 'grace_ms'],
    ['[[food]]\nkind = "bost"', '"boost"'],
    ['[[food]]\nwhen = "secnds > 3"', 'seconds'],
    ['[[food]]\nwhen = "seconds mod 3"', '%'],
    ['[snakes', '[snakes]'],
    ['[snakes]\nlength: 4', 'length = 4'],
    ['[snakes]\ndelay_ms = 90ms', 'delay_ms = 90'],
    ['// mine', '# mine'],
  ])('%j asks whether %s was meant', (text, meant) => {
    const messages = readRules('a.toml', text).problems.map((problem) => formatProblem('a.toml', problem))
    expect(messages).toEqual([expect.stringContaining(`; did you mean ${meant}?`)])
  })

  it('is reported with all the others in one pass, in the file’s order', () => {
    const text =
      'name = Mine\n[snakes\nlength = 4\n[round]\nwins = 0\nwin_when = "(sise"\n[[food]]\nkepp = 2\nvalue = "x"'
    expect(problemsIn(text)).toEqual([
      '1:8 needs-quotes',
      '2:1 toml-slip',
      '5:8 bad-value',
      '6:18 expected-symbol',
      '8:1 unknown-key',
    ])
  })

  it('is worded in either language', () => {
    const [problem] = readRules('a.toml', '[snakes]\nlives = 0').problems
    expect(formatProblem('a.toml', problem)).toBe(
      'a.toml:2:9: lives cannot be 0; it takes a whole number from 1 to 99, "unlimited", or an expression in quotes',
    )
    expect(formatProblem('a.toml', problem, 'es')).toBe(
      'a.toml:2:9: lives no puede ser 0; admite un número entero de 1 a 99, "unlimited", o una expresión entre comillas',
    )
  })
})
