export const game = {
  gears: { turbo: 'Turbo', normal: 'Normal', slow: 'Slow', stop: 'Stop', reverse: 'Reverse' },
}
