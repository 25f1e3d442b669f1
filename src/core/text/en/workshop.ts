import type { Refusal } from '../../stored/rule-files'
import { help } from './workshop-help'

const refusals: Record<Refusal, (file: string) => string> = {
  'name-taken': (file) => `There is already a file called ${file}. Choose another name.`,
  'too-big': (file) => `${file} would be bigger than the 256 KiB that a rule file holds.`,
  linked: (file) => `${file} is a link to a file outside your rules folder. Duplicate it to keep your changes.`,
  bundled: (file) => `${file} would go among the game's own modes, which never change. Choose another folder.`,
  'no-trash': (file) => `${file} could not be moved to the trash, so it is still there.`,
}

const STARTER = `# This is your mode. Change a number, and watch the bots.
# What comes after a # is only a note.

name = "NAME"
description = "First to 20 wins."

[arena]
width = 34
height = 16

[snakes]
delay_ms = 130      # time for each cell: try 60
grace_ms = 80       # a moment to turn away from a crash
stop_limit_s = 4    # nobody can park for longer

[round]
win_size = 20       # grow this long to win
close_in_s = 75     # then the walls close in

[[food]]
keep = 3            # apples on the board: try 30
value = 1           # what each is worth, up to 9
`

export const workshop = {
  heading: 'Workshop',
  edit: 'Edit',
  editCopy: 'Edit a copy',
  play: 'Play it now',
  cancel: 'Cancel',
  undo: 'Undo',
  redo: 'Redo',
  tabs: { preview: 'Live', arena: 'Paint the arena', balance: 'Balance' },
  editor: {
    label: 'The rules',
    enter: 'Enter to type',
    leave: 'Esc to stop typing',
    addSetting: 'Add a setting',
    food: (number: number): string => `For food ${number}`,
    inLobby: 'Saved, and ready in the lobby',
    tip: 'Click on any line to learn what it does, and to try other values.',
    batchTip: 'This is a VIBORAS.bat file. Convert it to get recipes, painting and help as you type.',
    allWell: 'No problems',
    problem: (line: number, message: string): string => `Line ${line}: ${message}`,
    others: (count: number): string => `${count} more`,
    mend: (right: string, over?: string): string =>
      over === ' ' ? 'Write dots' : over ? `Write ${right} for ${over}` : `Write ${right}`,
    mendFirst: 'Mend the marked problem first.',
    /** CodeMirror's own words, by their English. */
    phrases: {} as Record<string, string>,
  },
  preview: {
    pause: 'Pause',
    paused: 'Paused',
    resume: 'Resume',
    speed: 'Speed',
    seats: 'Snakes',
    newSeed: 'New seed',
    clock: (round: number, clock: string): string => `Round ${round} · ${clock}`,
    stale: 'Playing the last rules that worked',
    nothing: 'The bots will play as soon as the problems are mended.',
    columns: { food: 'Food', trigger: 'Appears by', last: 'Last fired', made: 'Made' },
    never: 'not yet',
    earlier: (round: number): string => `round ${round}`,
    variables: 'Your variables',
    dividesByZero: (line: number): string => `Line ${line} divides by zero.`,
  },
  painter: {
    tools: { wall: 'Wall', floor: 'Eraser', portal: 'Portal', start: 'Start' },
    hints: {
      wall: 'Drag to draw walls. The right button erases.',
      floor: 'Drag to erase.',
      portal: 'Portals come in pairs: in at one, out at the other.',
      start: 'Click to place a start, and again to turn it.',
    },
    keys: 'Arrows move · Enter paints · Esc stops',
    board: 'The arena. Press Enter to paint with the keys.',
    mirror: 'Mirror',
    width: 'Width',
    height: 'Height',
    wrap: 'Open edges',
    unreadable: 'Mend the map in the text first, so that none of it is lost.',
    unknown: 'Mend the problem in the text first, so that you paint on the right arena.',
    several: (count: number): string => `This mode plays ${count} arenas in turn, and a painted mode has only one.`,
    keepFirst: 'Keep only the first, and paint it',
  },
  balance: {
    intro: (rounds: number): string =>
      `Is it fair? Do rounds end? Bots play ${rounds} rounds of your mode at full speed, and tell you what they find.`,
    plan: (rounds: number, snakes: number, seed: number): string =>
      `${rounds} rounds · ${snakes} ${snakes === 1 ? 'snake' : 'snakes'} · seed ${seed}`,
    run: 'Test the balance',
    again: 'Test again',
    progress: 'Rounds played',
    now: 'This run',
    before: 'The run before',
    outdated: 'The rules have changed since.',
    whiskers: 'The white lines show how far luck alone may have moved a bar.',
    mended: 'Gone since the run before',
    charts: { wins: 'Wins by start', lengths: 'Round length', foods: 'Foods eaten' },
    start: (start: number): string => `Start ${start}`,
  },
  recipes: {
    add: 'Add a recipe',
    list: {
      own: { name: 'A food of your own', about: 'Click on each line to change it.' },
      reserved: { name: 'A food each', about: 'Yours to eat, and a wall to the others.' },
      boosts: { name: 'Random boosts', about: 'Prizes of surprise value.' },
      turbo: { name: 'Timed turbo', about: 'A turbo charge that comes and goes.' },
      gift: { name: 'Gift for the smallest', about: 'Whoever falls behind gets fed.' },
      golden: { name: 'Golden apple', about: 'Rare, rich and soon gone.' },
      jackpot: { name: 'Growing jackpot', about: 'Each is worth one more, up to 9.' },
      eggs: { name: 'Eggs', about: 'Eat one, and hatch a helper.' },
      wild: { name: 'Wild snakes', about: 'They never win, but they get in the way.' },
      monster: { name: 'Monster', about: 'It hunts the nearest head.' },
      walls: { name: 'Closing walls', about: 'The arena shrinks until someone wins.' },
    },
    notes: {
      usualApple: 'The usual apple.',
      kind: 'what eating it does',
      value: 'what it is worth',
      keepEach: 'how many each snake has',
      randomValue: 'any number from 2 to 9',
      every: 'seconds between one and the next',
      most: 'on the board at once',
      lasts: 'how long it stays; 1000 is a second',
      owner: 'or "largest", or "each"',
      when: 'it comes when this holds',
      rearm: 'and again only after this',
      grow: 'cells that it adds',
      prize: 'prize is a variable of your own',
      wild: 'wild snakes, up to 36',
      closeIn: 'seconds until the walls close in',
      monsterDelay: 'time for each step: less is faster',
    },
  },
  files: {
    kind: 'Rule files',
    menu: 'File',
    new: 'New mode',
    open: 'Open…',
    save: 'Save',
    saved: 'Saved',
    duplicate: 'Duplicate',
    rename: 'Rename',
    delete: 'Delete',
    import: 'Import…',
    export: 'Export…',
    show: 'Show in folder',
    convert: 'Convert to TOML',
    name: 'Name',
    yours: 'Yours',
    copyOne: 'Start from a copy',
    newName: 'My mode',
    starter: (name: string): string => STARTER.replace('NAME', name),
    copyName: (name: string): string => `My ${name}`,
    recovered: 'Your unsaved text is back.',
    exported: (file: string): string => `Exported as ${file}. Send it to a friend, who drops it on the game.`,
    trashed: (file: string): string => `${file} is in the trash.`,
    keptAs: (file: string): string => `The other version is kept as ${file}.`,
    savedBeside: (old: string, file: string): string =>
      `${old} has letters that are not UTF-8, so it stays as it was. Your text is saved as ${file}.`,
    refusals,
    leaving: {
      heading: 'Save your changes?',
      body: (file: string): string => `${file} has changes that are not saved.`,
      discard: 'Discard them',
    },
    gone: {
      heading: 'Save this mode again?',
      body: (file: string): string =>
        `${file} is gone from your rules folder or cannot be read, so this may be its last copy.`,
      discard: 'Discard it',
    },
    deleting: {
      heading: 'Delete this mode?',
      body: (file: string): string => `${file} goes to the system's trash.`,
      withUnsaved: (file: string): string =>
        `${file} goes to the system's trash, and so does a copy with your unsaved text.`,
      copyName: (name: string): string => `${name} (unsaved)`,
    },
    conflict: {
      heading: 'The file has changed',
      body: (file: string): string =>
        `Something else changed ${file} while you were editing it. Which version goes on? The other is kept beside it.`,
      mine: 'Mine',
      theirs: 'The one on disk',
    },
    converting: {
      heading: 'Convert it first?',
      body: 'Recipes and painting need TOML. The copy plays the same, and the .txt file stays as it is.',
    },
  },
  help,
}
