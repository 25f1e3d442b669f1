import type { PadLayout } from '../../core/stored/pad-layout'
import { makeOf, Pad, type Gesture } from './pad'
import type { Seating } from './seating'

/** A pad's copy presses within this long of it. */
const ECHO_MS = 40

export interface PadListener {
  pressed(pad: Pad, gesture: Gesture): void
  released(pad: Pad, gesture: Gesture): void
}

interface Stroke {
  pad: Pad
  gesture: Gesture
  at: number
}

/** Two listings of one pad may each name its buttons in their own way. */
const isEcho = (a: Stroke, b: Stroke): boolean =>
  a.pad !== b.pad &&
  Math.abs(a.at - b.at) <= ECHO_MS &&
  (a.gesture === b.gesture || a.pad.isStandard !== b.pad.isStandard)

/**
 * Every pad seen since the launch. Drivers such as Steam's list a pad twice, so one whose first press echoes another's
 * is taken for a copy, and is not heard until it makes a press of its own.
 */
export class PadRack {
  private readonly pads: Pad[] = []
  private readonly standing = new Map<Pad, 'itself' | 'copy'>()
  private heard: Stroke[] = []
  /** Presses of copies, which wait to see whether the original makes them too. */
  private doubted: Stroke[] = []

  constructor(
    private readonly seating: Seating,
    private readonly layoutOf: (make: string) => PadLayout | undefined,
    private readonly listener: PadListener,
  ) {}

  get connected(): Pad[] {
    return this.pads.filter(({ isConnected }) => isConnected)
  }

  /** Indices are reused and makes are shared, so it takes both to know a returning pad for sure. */
  plugIn(device: Gamepad): void {
    this.unplug(device)
    const alike = this.pads.filter(({ isConnected, make }) => !isConnected && make === makeOf(device))
    const pad = alike.find(({ index }) => index === device.index) ?? alike.at(0) ?? new Pad(device, this.layoutOf)
    if (!this.pads.includes(pad)) this.pads.push(pad)
    pad.plugIn(device)
    if (this.standing.get(pad) !== 'copy') this.seating.welcome(pad)
    // The press that wakes a returning pad must not also resume the game.
    if (this.seating.seatOf(pad) !== undefined || this.standing.get(pad) === 'copy') pad.read(device)
  }

  unplug(device: Gamepad): void {
    this.connected.find(({ index }) => index === device.index)?.unplug()
  }

  read(devices: readonly (Gamepad | null)[], now: number): void {
    for (const pad of this.connected) {
      const device = devices[pad.index]
      if (!device) continue
      const { pressed, released } = pad.read(device)
      for (const gesture of pressed) this.judge({ pad, gesture, at: now })
      for (const gesture of released) this.listener.released(pad, gesture)
    }
    this.settleDoubts(now)
    this.heard = this.heard.filter(({ at }) => now - at <= 2 * ECHO_MS)
  }

  private judge(stroke: Stroke): void {
    const { pad } = stroke
    if (!this.standing.has(pad)) this.standing.set(pad, this.echoes(stroke) ? 'copy' : 'itself')
    if (this.standing.get(pad) === 'copy') this.doubted.push(stroke)
    else this.hear(stroke)
  }

  private settleDoubts(now: number): void {
    const open = this.doubted.filter((stroke) => !this.echoes(stroke))
    this.doubted = open.filter(({ at }) => now - at <= ECHO_MS)
    for (const stroke of open.filter(({ at }) => now - at > ECHO_MS)) {
      this.standing.set(stroke.pad, 'itself')
      this.seating.welcome(stroke.pad)
      this.hear(stroke)
      this.listener.released(stroke.pad, stroke.gesture)
    }
  }

  private echoes(stroke: Stroke): boolean {
    return this.heard.some((each) => isEcho(each, stroke))
  }

  private hear(stroke: Stroke): void {
    this.heard.push(stroke)
    this.listener.pressed(stroke.pad, stroke.gesture)
  }
}
