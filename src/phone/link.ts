import {
  BEAT_MS,
  FAREWELLS,
  SILENT_BEATS,
  type Farewell,
  type FromPhone,
  type PhoneView,
  type ToPhone,
} from '../core/lobby/phone-link'
import { recall, remember } from './memory'
import { language } from './words'

/** A Wi-Fi radio that is left idle for longer dozes, and then delays a tap by a tenth of a second. */
const AWAKE_MS = 50
/** A radio that has just woken may take this long to connect. */
const DIAL_BEATS = 16
const REDIAL_MS = 500
const CALL_BUZZ_MS = [120, 80, 120]

/** An iPhone cannot. */
export function buzz(pattern: VibratePattern): void {
  navigator.vibrate?.(pattern)
}

/** The phone's end of the socket. It dials again whenever that is lost, until the game says farewell. */
export class Link {
  /** `outside` is before Join. */
  state: 'outside' | 'dialling' | 'joined' = 'outside'
  farewell: Farewell | undefined
  name = ''
  view: PhoneView = { seat: 0 }
  private socket: WebSocket | undefined
  private beatsLeft = 0
  private redial: number | undefined

  constructor(private readonly onChange: () => void) {
    if (recall('token')) this.dial()
    setInterval(() => this.beat(), BEAT_MS)
    setInterval(() => this.view.seat > 0 && this.send({ type: 'beat' }), AWAKE_MS)
    // Hanging up pauses the match at once, and iOS would let the socket die without a word.
    document.addEventListener('visibilitychange', () => {
      if (this.state !== 'outside') this.dial()
      onChange()
    })
  }

  join(name: string): void {
    this.name = name
    this.dial()
    this.onChange()
  }

  /** What is done without a link is dropped: a late turn is worse than none. */
  send(message: FromPhone): void {
    if (this.state === 'joined') this.socket?.send(JSON.stringify(message))
  }

  private hangUp(): void {
    clearTimeout(this.redial)
    if (this.socket) this.socket.onclose = this.socket.onmessage = null
    this.socket?.close()
    this.socket = undefined
    this.state = 'dialling'
  }

  private dial(): void {
    this.hangUp()
    this.farewell = undefined
    if (document.hidden) return
    const socket = (this.socket = new WebSocket(`ws://${location.host}${location.pathname}link`))
    const token = recall('token')
    const greeting: FromPhone = token ? { type: 'return', token } : { type: 'join', name: this.name, language }
    this.beatsLeft = DIAL_BEATS
    socket.onopen = () => socket.send(JSON.stringify(greeting))
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data))
    socket.onclose = ({ code }) => this.lose(code)
  }

  private beat(): void {
    if (this.socket && --this.beatsLeft < 0) this.lose()
    else this.send({ type: 'beat' })
  }

  private lose(code?: number): void {
    this.hangUp()
    this.farewell = (Object.keys(FAREWELLS) as Farewell[]).find((each) => FAREWELLS[each] === code)
    if (this.farewell) {
      this.state = 'outside'
      this.view = { seat: 0 }
      if (this.farewell !== 'replaced') remember('token', '')
    } else this.redial = setTimeout(() => this.dial(), REDIAL_MS)
    this.onChange()
  }

  private hear(message: ToPhone): void {
    this.beatsLeft = SILENT_BEATS
    if (message.type === 'beat') return
    if (message.type === 'buzz') return buzz(message.ms)
    if (message.type === 'welcome') {
      remember('token', message.token)
      this.name = message.name
      this.state = 'joined'
    } else {
      const kind = message.view.news?.kind
      if (kind !== this.view.news?.kind && (kind === 'next' || kind === 'choose')) buzz(CALL_BUZZ_MS)
      this.view = message.view
    }
    this.onChange()
  }
}
