import { DOOR, FLOOR, NO_CELL, PLACED, type Cell } from '../../arena/grid'
import { firstOfEach } from '../../collections'
import type { ZoneRule } from '../../rules/schema'
import type { Seat } from '../../seats'
import { isSolid, NO_SNAKE } from '../state/board'
import { headOf } from '../state/body'
import { afford, COSTS } from '../state/effort'
import { notice } from '../state/happenings'
import type { Area, SeatState, Zone } from '../state/pieces'
import { WILD, type Snake, type SnakeId } from '../state/snake'
import { seatState, steeredBy } from '../state/standing'
import type { Round, ZoneProgram } from '../state/state'
import { TICKS_PER_SECOND } from '../state/time'
import { buildWall } from './things'
import { areasUpTo, writtenAreas } from './zone-areas'
import { bitFor, cellsWith, endAddedCells, NOBODYS, openDoor, withAddedOf } from './zone-cells'

/** A zone shows where it is going for this long, or for half of its time if that is less. */
const WARNING_TICKS = 2 * TICKS_PER_SECOND

function zoneOn(round: Round, { owned }: ZoneRule, areas: readonly Area[], shape: readonly Cell[]): Zone {
  const mask = new Uint8Array(round.board.terrain.length)
  const cells: Cell[] = []
  areas.forEach((area, index) => {
    round.effort -= area.cells.length * COSTS.glance
    for (const cell of area.cells) {
      if (mask[cell] === 0) cells.push(cell)
      mask[cell] |= area.owner ? 1 << index : owned ? NOBODYS : 1
    }
  })
  const homes = areas.flatMap(({ owner = WILD }) => seatState(round, owner) ?? [])
  const seats = owned && homes.length === 0 ? firstOfEach(round.seats, ({ side }) => String(side)) : homes
  const holders = seats.map(({ side, seat }) => ({ side, seat }))
  return { shape, areas, cells, holders, mask, next: undefined, door: 'open', added: undefined }
}

export function layZones(round: Round): void {
  const nothing = new Uint8Array(round.board.terrain.length)
  round.zones = round.program.zones.map(({ rule }) => zoneOn(round, rule, [], []))
  round.zones = round.program.zones.map(({ rule, copies }) => {
    const written = writtenAreas(round, rule)
    const shape = written[0].cells
    const areas = rule.home ? written : areasUpTo(round, shape.length && copies(round), written, shape, nothing)
    return zoneOn(round, rule, areas, shape)
  })
  for (const seat of round.seats) settleInZones(round, seat)
}

/** The cells of a zone that count for this seat. Among homes, and in an owned zone, only those of its side count. */
export function cellsFor(round: Round, zone: Zone, seat: Seat): readonly Cell[] {
  if (zone.holders.length === 0) return zone.cells
  const bit = bitFor(round, zone, seat)
  return bit === 0 ? [] : cellsWith(zone, bit)
}

export function isInZone(round: Round, zone: Zone | undefined, snake: Snake): boolean {
  const bits = zone && snake.alive ? zone.mask[headOf(snake.body)] : 0
  return bits !== 0 && (bits & bitFor(round, zone!, snake.seat)) !== 0
}

/** The `other` for each bit that is set: the snake that holds those cells, which for one's own is oneself. */
export function ownersOfAreas(round: Round, zone: Zone, bits: number, me: Snake): SnakeId[] {
  const owners: SnakeId[] = []
  for (let index = 0; bits >> index > 0; index++) {
    if (!((bits >> index) & 1)) continue
    const seat = seatState(round, zone.holders.at(index)?.seat ?? WILD)
    owners.push(!seat ? NO_SNAKE : 1 << index === bitFor(round, zone, me.seat) ? me.id : seat.snake)
  }
  return owners
}

/** A snake that appears in a zone has not crossed its edge. */
export function settleInZones(round: Round, seat: SeatState): void {
  const head = headOf(steeredBy(round, seat).body)
  seat.zonesAt = head
  seat.zones = round.zones.map(({ mask }) => mask[head])
}

export function noteCrossings(round: Round): void {
  const { zones } = round
  if (zones.length === 0) return
  for (const seat of round.seats) {
    const snake = steeredBy(round, seat)
    const head = headOf(snake.body)
    if (!snake.alive || head === seat.zonesAt) continue
    seat.zonesAt = head
    for (let zone = 0; zone < zones.length; zone++) {
      const before = seat.zones[zone]
      const now = zones[zone].mask[head]
      if (now === before) continue
      seat.zones = seat.zones.with(zone, now)
      for (const other of ownersOfAreas(round, zones[zone], before & ~now, snake))
        notice(round, 'leave', snake, { other, zone })
      for (const other of ownersOfAreas(round, zones[zone], now & ~before, snake))
        notice(round, 'enter', snake, { other, zone })
    }
  }
}

function workDoor(round: Round, index: number, { rule: { name = '' }, solid }: ZoneProgram): void {
  const { board, tick } = round
  const zone = round.zones[index]
  if (round.effort <= 0) return
  const isShut = solid(round) !== 0
  if (zone.door === (isShut ? 'shut' : 'open')) return
  if (!isShut) openDoor(round, zone.cells)
  if (isShut === (zone.door === 'open'))
    round.events.push({ tick, type: isShut ? 'door-shut' : 'door-opened', zone: name })

  let door: Zone['door'] = isShut ? 'shut' : 'open'
  for (const cell of isShut && afford(round, zone.cells.length * COSTS.cell) ? zone.cells : []) {
    if (board.terrain[cell] === PLACED || board.snakeAt[cell] !== NO_SNAKE || isSolid(board, cell)) door = 'closing'
    else if (board.terrain[cell] === FLOOR) buildWall(round, cell, DOOR)
  }
  round.zones = round.zones.with(index, { ...zone, door: isShut && round.effort <= 0 ? 'closing' : door })
}

/** Ticks until a zone next jumps; Infinity if it never does. */
export function ticksToJump({ tick }: Round, { jump_s }: ZoneRule): number {
  return jump_s ? jump_s * TICKS_PER_SECOND - (tick % (jump_s * TICKS_PER_SECOND)) : Infinity
}

function jump(round: Round, index: number, { rule, copies }: ZoneProgram, period: number): void {
  const { tick } = round
  const zone = round.zones[index]
  const warns = ticksToJump(round, rule) === Math.min(WARNING_TICKS, period / 2)
  if ((!warns && (tick === 0 || tick % period !== 0)) || round.effort <= 0) return
  const areas = areasUpTo(round, copies(round), zone.next ?? [], zone.shape, zone.mask)
  if (!warns && zone.door !== 'open') openDoor(round, zone.cells)
  round.zones = round.zones.with(
    index,
    warns ? { ...zone, next: areas } : withAddedOf(round, zoneOn(round, rule, areas, zone.shape), zone),
  )
  for (const seat of round.seats) seat.zonesAt = NO_CELL
  round.events.push({ tick, type: warns ? 'zone-warning' : 'zone-jumped', zone: rule.name ?? '' })
}

export function moveZones(round: Round): void {
  const { zones } = round.program
  for (let index = 0; index < zones.length; index++) {
    const { jump_s, solid } = zones[index].rule
    endAddedCells(round, index, round.tick)
    if (jump_s) jump(round, index, zones[index], jump_s * TICKS_PER_SECOND)
    if (solid !== undefined) workDoor(round, index, zones[index])
  }
}
