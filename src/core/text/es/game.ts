import type { game as english } from '../en/game'

const times = (count: number): string => (count === 1 ? 'una vez' : `${count} veces`)

export const game: typeof english = {
  seats: ['una víbora salvaje', 'Amarilla', 'Verde', 'Magenta', 'Cian'],
  ownHatchling: 'su propia cría',
  gears: { turbo: 'Turbo', normal: 'Normal', slow: 'Lento', stop: 'Alto', reverse: 'Reversa' },
  bots: { easy: 'Bot fácil', normal: 'Bot normal', hard: 'Bot difícil' },
  team: (team) => `Equipo ${'ABC'[team - 1]}`,
  keyRoles: {
    up: 'Arriba',
    left: 'Izquierda',
    down: 'Abajo',
    right: 'Derecha',
    gearUp: 'Subir marcha',
    gearDown: 'Bajar marcha',
  },
  keyNames: { Space: 'Espacio', Backspace: '⌫', CapsLock: 'Mayús', Delete: 'Supr', Insert: 'Ins' },
  crashes: {
    wall: (who) => `${who} chocó contra un muro`,
    self: (who) => `${who} se mordió el cuerpo`,
    snake: (who, other) => `${who} chocó contra ${other}`,
    'head-on': (who, other) => `${who} chocó de frente con ${other}`,
    'reserved-food': (who, other) => `${who} chocó con la comida reservada de ${other}`,
    monster: (who) => `Un monstruo atrapó a ${who}`,
    ring: (who) => `Los muros atraparon a ${who} al cerrarse`,
    rule: (who) => `${who} cayó por las reglas`,
  },
  awards: {
    trapper: { title: 'Trampera', deed: (count) => `cerró el paso ${times(count)}` },
    reverser: { title: 'Dos caras', deed: (count) => `usó la reversa ${times(count)}` },
    speeder: { title: 'Bólido', deed: (seconds) => `${seconds} s en Turbo` },
    glutton: { title: 'Glotona', deed: (count) => `comió ${count} veces` },
    giant: { title: 'Anaconda', deed: (size) => `creció hasta ${size}` },
    escaper: { title: 'Escapista', deed: (count) => `se salvó ${times(count)}` },
    statue: { title: 'Estatua', deed: (seconds) => `${seconds} s en Alto` },
    ouroboros: { title: 'Uróboros', deed: (count) => `se mordió ${times(count)}` },
  },
}
