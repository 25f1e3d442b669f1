import { EventEmitter } from 'node:events'
import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import {
  BEAT_MS,
  FAREWELLS,
  SILENT_BEATS,
  type Farewell,
  type FromPhone,
  type ToPhone,
} from '../../core/lobby/phone-link'
import { Allowance } from './allowance'
import { LIMITS } from './limits'
import { readMessage } from './messages'

/** Of the way there and back. The gap between the two keeps the sign from flickering. */
const SLOW_ABOVE_MS = 150
const QUICK_BELOW_MS = 100
const NEWEST_TRIP_WEIGHT = 0.3
/** For a farewell to get through. */
const PARTING_MS = 500

/** One socket to a phone. It ends itself if the phone falls silent, floods it or sends nonsense. */
export class Line extends EventEmitter<{ message: [FromPhone]; pace: []; end: [] }> {
  isSlow = false
  private isOver = false
  private silentBeats = 0
  private tripMs = 0
  private pingedAt: number | undefined
  private readonly pulse = setInterval(() => this.beat(), BEAT_MS)

  constructor(
    private readonly socket: WebSocket,
    wire: Duplex,
  ) {
    super()
    const [bytes, messages] = [new Allowance(LIMITS.bytes), new Allowance(LIMITS.messages)]
    wire.prependListener('data', ({ length }: Buffer) => bytes.spend(length) || this.cut())
    socket.on('message', (data, isBinary) => {
      if (this.isOver) return
      const message = !isBinary && messages.spend() && readMessage(String(data))
      if (!message) return this.cut()
      this.silentBeats = 0
      this.emit('message', message)
    })
    socket.on('pong', () => this.timeTrip())
    socket.on('error', () => this.cut())
    socket.on('close', () => this.end())
  }

  send(message: ToPhone): void {
    if (this.socket.bufferedAmount > LIMITS.unsentBytes) this.cut()
    else this.socket.send(JSON.stringify(message))
  }

  hangUp(farewell: Farewell): void {
    this.socket.close(FAREWELLS[farewell])
    setTimeout(() => this.socket.terminate(), PARTING_MS).unref()
    this.end()
  }

  /** Silence is counted in beats, not timed, so that this machine's own stalls are not taken for it. */
  private beat(): void {
    if (++this.silentBeats > SILENT_BEATS) return this.cut()
    this.send({ type: 'beat' })
    if (this.pingedAt !== undefined) return
    this.pingedAt = performance.now()
    this.socket.ping()
  }

  private timeTrip(): void {
    if (this.pingedAt === undefined) return
    this.tripMs += (performance.now() - this.pingedAt - this.tripMs) * NEWEST_TRIP_WEIGHT
    this.pingedAt = undefined
    const isSlow = this.tripMs > (this.isSlow ? QUICK_BELOW_MS : SLOW_ABOVE_MS)
    if (isSlow === this.isSlow) return
    this.isSlow = isSlow
    this.emit('pace')
  }

  private cut(): void {
    this.socket.terminate()
    this.end()
  }

  private end(): void {
    if (this.isOver) return
    this.isOver = true
    clearInterval(this.pulse)
    this.emit('end')
  }
}
