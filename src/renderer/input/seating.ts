import { signal } from '@preact/signals'
import type { Controller } from './controller'

/** Which controller holds which seat. It is never stored, so yesterday's guests are not in today's match. */
export class Seating {
  private readonly holders = signal<ReadonlyMap<number, Controller>>(new Map())
  /** The seats that unplugged controllers had to give up. */
  private readonly lent = new Map<number, Controller>()

  holderOf(seat: number): Controller | undefined {
    return this.holders.value.get(seat)
  }

  seatOf(controller: Controller): number | undefined {
    return [...this.holders.value].find(([, holder]) => holder === controller)?.[0]
  }

  isLost(seat: number): boolean {
    return this.holderOf(seat)?.isConnected === false
  }

  take(seat: number, controller: Controller): void {
    this.lent.delete(seat)
    this.holders.value = new Map(this.holders.value).set(seat, controller)
  }

  free(seat: number): void {
    this.lent.delete(seat)
    this.holders.value = new Map([...this.holders.value].filter(([each]) => each !== seat))
  }

  /** Takes a seat whose controller is lost, until that one comes back. */
  borrow(seat: number, controller: Controller): void {
    const lost = this.isLost(seat) && this.holderOf(seat)
    if (!lost) return
    this.take(seat, controller)
    this.lent.set(seat, lost)
  }

  /** A controller that is back takes the seat that it lent, if there is one. */
  giveBack(controller: Controller): void {
    const own = this.lentBy(controller)
    if (own !== undefined && this.seatOf(controller) === undefined) this.take(own, controller)
  }

  /** A controller that has been plugged in returns to its own seat, or else stands in for one that is lost. */
  welcome(controller: Controller): void {
    this.giveBack(controller)
    const lost = [...this.holders.value.keys()].find((each) => this.isLost(each))
    if (lost !== undefined && this.seatOf(controller) === undefined) this.take(lost, controller)
  }

  /** For a controller that will never be back. */
  forget(controller: Controller): void {
    const [held, lent] = [this.seatOf(controller), this.lentBy(controller)]
    if (held !== undefined) this.free(held)
    if (lent !== undefined) this.lent.delete(lent)
  }

  private lentBy(controller: Controller): number | undefined {
    return [...this.lent].find(([, lender]) => lender === controller)?.[0]
  }
}

export const seating = new Seating()
