import type { help as english } from '../en/workshop-help'

export const help: typeof english = {
  takes: (what) => `Admite ${what}.`,
  ownVariable: 'Una variable de este archivo. Vale 0 al empezar cada ronda.',
  variables: {
    seconds: 'Segundos enteros jugados en esta ronda.',
    round: 'El número de la ronda, desde 1.',
    random: 'Un número al azar de 0 a 32767, nuevo cada vez que se lee.',
    snakes: 'Cuántos puestos siguen en juego.',
    totalEaten: 'Comidas que han hecho crecer a alguna víbora.',
    minSize: 'El tamaño de la víbora más chica que sigue en juego.',
    maxSize: 'El tamaño de la víbora más grande que sigue en juego.',
    seat: 'El puesto de esta víbora, de 1 a 4.',
    size: 'El tamaño de esta víbora, en casillas.',
    eaten: 'Comidas que han hecho crecer a esta víbora.',
    score: 'Los puntos de esta víbora.',
    growing: 'Pasos que aún espera la cola de esta víbora.',
    value: 'El valor de esta comida.',
  },
  seatVariables: {
    size: 'El tamaño de ese puesto; 0 si está vacío o fuera.',
    del: 'Los milisegundos por casilla de ese puesto; 0 si está vacío o fuera.',
    score: 'Los puntos de ese puesto; 0 si está vacío o fuera.',
  },
  functions: {
    min: 'El menor de los números.',
    max: 'El mayor de los números.',
    abs: 'El número sin su signo.',
    clamp: 'x, pero nunca menos que low ni más que high.',
    rand: 'Un número al azar de low a high, ambos incluidos.',
  },
}
