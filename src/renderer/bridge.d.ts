import type { Bridge } from '../preload/contract'

declare global {
  interface Window {
    viboras: Bridge
  }
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
  }
}
