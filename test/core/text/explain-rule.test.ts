import { describe, expect, it } from 'vitest'
import { readRules } from '../../../src/core/rules/read'
import { explainRule } from '../../../src/core/text/explain-rule'

const THINGS = `
init = "red = 0"
food = [{ name = "apple" }, { name = "prey", look = "mouse" }, { name = "ball", look = "ball", moves = "kicked" }]
power = [{ name = "it", es.label = "La mancha" }, { name = "potato", label = "Hot potato", es.label = "Papa caliente", for_ms = 9000 }]
zone = [
  { name = "hill", center = [6, 4], es.label = "Colina" },
  { name = "base", home = [3, 3] },
  { name = "chair", center = [2, 2], copies = 3 },
]
meter = [{ name = "water", start = 9, es.label = "Agua" }]
`

function told(rule) {
  const { mode, problems } = readRules('test.toml', `${THINGS}on = [{ ${rule} }]`)
  expect(mode, JSON.stringify(problems)).toBeDefined()
  return ['en', 'es'].map((language) => explainRule(mode.rules, 0, language))
}

describe('a rule in words', () => {
  it.each([
    [
      'event = "every", every_s = 1, if = "in(hill)", points = 1',
      'Every second, if you are in the hill, you score 1.',
      'Cada segundo, si estás en la colina, sumas 1.',
    ],
    [
      'event = "clock", every_s = 1, if = "count(it) == 0", who = "random", give = "it"',
      'Every second, if nobody is “it”, a random snake becomes “it”.',
      'Cada segundo, si nadie tiene «La mancha», una víbora al azar recibe «La mancha».',
    ],
    [
      'event = "touch", if = "has(it) && !other.has(shield)", who = "other", pass = "it"',
      'When you touch another snake, if you are “it” and the other snake does not have a shield, you pass “it” to the other snake.',
      'Cuando tocas a otra víbora, si tienes «La mancha» y la otra víbora no tiene un escudo, pasas «La mancha» a la otra víbora.',
    ],
    [
      'event = "power-ends", power = "potato", crash = true, say = "Boom", es.say = "Pum"',
      'When your time with “Hot potato” runs out, you say “Boom” and crash.',
      'Cuando se acaba tu tiempo con «Papa caliente», dices «Pum» y chocas.',
    ],
    [
      'event = "every", every_ms = 500, if = "!(in(base) || gear == 0)", do = "water -= 1"',
      'Every 0.5 seconds, if you are not in your base and you are moving, you lose 1 water.',
      'Cada 0,5 segundos, si no estás en tu base y estás en movimiento, pierdes 1 de agua.',
    ],
    [
      'event = "when", if = "water <= 0", grow = "-size / 2", do = "water = 9"',
      'As soon as your water is at most 0, you have your water set to 9 and shrink by half your size.',
      'En cuanto tu agua es como mucho 0, pones tu agua en 9 y encoges la mitad de tu tamaño.',
    ],
    [
      'event = "eat", food = "prey", who = "rivals", give = ["slow", "potato"], flip = true',
      'When you eat a mouse, every rival becomes slow for 5 seconds, gets “Hot potato” for 9 seconds and swaps head and tail.',
      'Cuando comes un ratón, cada rival va lento durante 5 segundos, recibe «Papa caliente» durante 9 segundos y cambia la cabeza por la cola.',
    ],
    [
      'event = "clock", every_s = 10, who = "everyone", only = "!in(chair) && size > 4", lives = -1',
      'Every 10 seconds, every snake that is not in a chair and whose size is more than 4 loses 1 life.',
      'Cada 10 segundos, cada víbora que no está en una silla y cuyo tamaño es mayor que 4 pierde 1 vida.',
    ],
    [
      'event = "clock", every_s = 10, who = "leader", only = "red", points = -2',
      'Every 10 seconds, the leader (if “red” is on) loses 2 points.',
      'Cada 10 segundos, la líder (si «red» está encendido) pierde 2 puntos.',
    ],
    [
      'event = "goal", food = "ball", zone = "base", if = "other.side != side", who = "team", points = 1',
      'When you kick a ball into a base, if its owner is not on your side, everyone on your team scores 1.',
      'Cuando metes un balón en una base, si su dueña no es de tu bando, cada víbora de tu equipo suma 1.',
    ],
    [
      'event = "move", if = "gear == 3 && (red || rand(1, 4) == 1)", place = "apple", for_ms = 1500',
      'Each time you move, if you are in Turbo and (“red” is on or a 1 in 4 chance comes up), you leave an apple behind the tail for 1.5 seconds.',
      'Cada vez que avanzas, si vas en Turbo y («red» está encendido o sale una posibilidad entre 4), dejas una manzana tras la cola durante 1,5 segundos.',
    ],
    [
      'event = "crash", place = "wall", where = "body"',
      'When you crash, you leave walls along the whole body.',
      'Cuando chocas, dejas muros a lo largo del cuerpo.',
    ],
    [
      'event = "expire", food = "prey", place = "prey", count = 3, where = "hill", clear = "wall"',
      'When a mouse runs out of time, 3 mice appear in the hill and all the added walls vanish.',
      'Cuando se acaba el tiempo de un ratón, aparecen 3 ratones en la colina y desaparecen los muros añadidos.',
    ],
    [
      'event = "start", if = "wins + 2 <= maxWins", give = "shield"',
      'At the start, if your number of wins + 2 is at most the highest number of wins, you get a shield.',
      'Al empezar, si tu número de victorias + 2 es como mucho el mayor número de victorias, recibes un escudo.',
    ],
    [
      'event = "knockout", points = "other.size * (kills + 1)", warp = "base"',
      "When a rival crashes into you, you score the other snake's size × (your number of knockouts + 1) and jump to your base.",
      'Cuando una rival choca contigo, sumas el tamaño de la otra víbora × (tu número de derribos + 1) y saltas a tu base.',
    ],
    [
      'event = "clock", every_s = 4, do = "red = !red, laps += 1, laps *= 2", say = "Stop"',
      'Every 4 seconds, “red” switches on or off, “laps” goes up by 1, the game works out “laps *= 2” and the game says “Stop”.',
      'Cada 4 segundos, «red» se enciende o se apaga, «laps» sube 1, el juego calcula «laps *= 2» y el juego dice «Stop».',
    ],
    [
      'event = "move", if = "seconds % 6 >= 4 && count(hill) > 2 && size & 1", win = true',
      'Each time you move, if it is the last 2 seconds of every 6 and the number of snakes that are in the hill is more than 2 and “size & 1” is true, you win the round.',
      'Cada vez que avanzas, si son los últimos 2 segundos de cada 6 y el número de víboras que están en la colina es mayor que 2 y se cumple «size & 1», ganas la ronda.',
    ],
  ])('%s', (rule, ...sentences) => {
    expect(told(rule)).toEqual(sentences)
  })
})
