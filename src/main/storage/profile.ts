import { join } from 'node:path'
import type { Format } from '../../core/stored-format'
import { Store, type Notify } from './store'
import { sweepHalfWritten } from './stored-file'

/** The folder that holds all of a player's files. */
export class Profile {
  readonly rulesFolder: string
  private readonly stores: { settled(): Promise<void> }[] = []

  constructor(
    readonly folder: string,
    private readonly notify: Notify,
  ) {
    this.rulesFolder = join(folder, 'rules')
    sweepHalfWritten(folder)
  }

  store<Value extends object>(fileName: string, format: Format<Value>): Store<Value> {
    return this.waitFor(new Store(join(this.folder, fileName), format, this.notify))
  }

  /** Quitting waits for whatever this is writing. */
  waitFor<Writer extends { settled(): Promise<void> }>(writer: Writer): Writer {
    this.stores.push(writer)
    return writer
  }

  /** Resolves once nothing is being written, so that the app may quit. */
  async settled(): Promise<void> {
    await Promise.all(this.stores.map((store) => store.settled()))
  }
}
