export const sceneries = {
  groups: {
    player: 'Your own',
    race: 'Races',
    playground: 'Playground games',
    points: 'For points',
    survival: 'Survival',
    teams: 'In teams',
    solo: 'For one',
  },
}
