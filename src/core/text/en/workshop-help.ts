export const help = {
  /** By path, such as `food.keep`. The English is the schema's own. */
  keys: {} as Record<string, string>,
  takes: (what: string): string => `Takes ${what}.`,
  ownVariable: "One of this file's own variables. It is 0 at the start of each round.",
  variables: {
    seconds: 'Whole seconds played in this round.',
    round: "The round's number, from 1.",
    random: 'A new draw from 0 to 32767 each time it is read.',
    snakes: 'How many seats are still in.',
    totalEaten: 'Foods eaten by all that made them grow.',
    minSize: 'The size of the smallest snake still in.',
    maxSize: 'The size of the largest snake still in.',
    seat: "This snake's seat, from 1 to 4.",
    size: "This snake's size, in cells.",
    eaten: 'Foods that made this snake grow.',
    score: "This snake's score.",
    growing: "Moves for which this snake's tail still waits.",
    value: "This food's value.",
  },
  seatVariables: {
    size: "That seat's size; 0 if it is empty or out.",
    del: "That seat's milliseconds a cell; 0 if it is empty or out.",
    score: "That seat's score; 0 if it is empty or out.",
  },
  functions: {
    min: 'The smallest of the numbers.',
    max: 'The largest of the numbers.',
    abs: 'The number without its sign.',
    clamp: 'x, but never below low or above high.',
    rand: 'A random number from low to high, both included.',
  },
}
