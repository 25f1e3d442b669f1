import { once } from 'node:events'
import { WebSocket, type ClientOptions } from 'ws'
import type { ToPhone } from '../../../src/core/lobby/phone-link'

/** A phone without a page, which can also say what no page would. */
export class BarePhone {
  readonly heard: ToPhone[] = []
  readonly socket: WebSocket
  /** The code that its socket closed with. */
  readonly closed: Promise<number>
  private pulse?: NodeJS.Timeout

  private constructor(url: string, options?: ClientOptions) {
    this.socket = new WebSocket(`${url}/link`, { origin: new URL(url).origin, ...options })
    this.socket.on('message', (data) => this.heard.push(JSON.parse(String(data))))
    this.closed = new Promise((resolve) => this.socket.on('close', resolve))
    this.socket.on('error', () => this.fallSilent()).on('close', () => this.fallSilent())
  }

  static async dial(url: string, options?: ClientOptions) {
    const phone = new BarePhone(url, options)
    await once(phone.socket, 'open')
    return phone
  }

  /** Resolves once it has been welcomed or sent away. */
  static async greet(url: string, greeting: object) {
    const phone = await BarePhone.dial(url)
    phone.send(greeting)
    phone.pulse = setInterval(() => phone.send({ type: 'beat' }), 50)
    await Promise.race([once(phone.socket, 'message'), phone.closed])
    return phone
  }

  static join(url: string, name = '') {
    return BarePhone.greet(url, { type: 'join', name, language: 'en' })
  }

  get token() {
    return this.heard.find((each) => each.type === 'welcome')?.token
  }

  get view() {
    return this.heard.findLast((each) => each.type === 'view')?.view
  }

  send(message: object) {
    this.socket.send(JSON.stringify(message))
  }

  tap(...roles: string[]) {
    for (const role of roles) this.send({ type: 'tap', role })
  }

  fallSilent() {
    clearInterval(this.pulse)
  }
}
