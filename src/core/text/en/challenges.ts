import type { World } from '../../challenge/worlds'

const medals = (count: number): string => (count === 1 ? '1 medal' : `${count} medals`)
const points = (count: number): string => (count === 1 ? '1 point' : `${count} points`)
const days = (count: number): string => (count === 1 ? '1 day' : `${count} days`)

const worlds: Record<World['name'], string> = {
  garden: 'The Garden',
  farm: 'The Farm',
  castle: 'The Castle',
  ice: 'The Ice',
  volcano: 'The Volcano',
  circus: 'The Circus',
  own: 'Your own',
}

export const challenges = {
  heading: 'Challenges',
  startHere: 'New? Start here',
  opensAll: 'All worlds and hats',
  waits: 'The file is open: you will find it under Challenges.',
  worlds,
  together: 'For 2 to 4',
  tally: (won: number, all: number): string => `${won} of ${medals(all)}`,
  opensAt: (count: number): string => `Opens at ${medals(count)}`,
  lacks: (count: number): string => `Win ${medals(count)} more, in any levels, to open this world.`,
  hatAt: (count: number): string => `Next hat at ${count}`,
  opened: (world: string): string => `Now open: ${world}`,
  newHat: 'A new hat, to wear in a match or a party',
  medals: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
  won: { bronze: 'Bronze!', silver: 'Silver!', gold: 'Gold!' },
  noMedal: 'Done, but short of bronze',
  anyWin: 'Finish',
  seconds: (figure: string): string => `${figure} s`,
  points,
  best: (feat: string): string => `Your best: ${feat}`,
  newBest: (earlier: string): string => `A new best! It was ${earlier}.`,
  wonBefore: 'Won in another version, or by another team',
  notWon: 'Not won yet',
  press: 'Press a direction to start',
  allPress: 'Everybody press a direction to start',
  needs: (people: number): string => `This one takes at least ${people} of you`,
  join: 'Press to join',
  ready: 'Ready',
  sitsOut: (name: string): string => `${name} sits out`,
  watch: 'Watch how it is done',
  yourTurn: 'Your turn',
  next: 'Next',
  again: 'Try again',
  showMe: 'Show me',
  leave: 'Leave',
  defeats: {
    time: 'Time ran out',
    timeAt: (reached: number, target: number): string => `Time ran out at ${reached} of ${target}`,
    rival: 'Your rival won',
    draw: 'A draw is not enough',
  },
  make: 'Make it a challenge',
  made: 'It is a challenge now. Play it and win to set its medals.',
  setMarks: 'Set medals from this run',
  marksSet: 'The medals are set: that run just earns gold.',
  daily: {
    coming: 'The bots are trying out today’s challenge…',
    play: 'Play the challenge',
    playClassic: 'Play Classic',
    classicIs: 'The same apples for everybody today, and a record table of its own.',
    streak: (count: number): string => (count === 0 ? 'Win a medal to start a streak' : `Streak: ${days(count)}`),
    copy: 'Copy my result',
    copied: (line: string): string => `Copied: ${line}`,
    line: (day: string, name: string, medal: string, score: number, streak: number): string =>
      `Víboras ${day} · ${name} · ${medal} ${points(score)} · streak: ${days(streak)}`,
  },
}
