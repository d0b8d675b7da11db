import type { Input } from '../input/byte-source.js'

export interface Thread {
  post(message: unknown, transfer: ArrayBuffer[]): void
  /** Delivers the messages that have come, now. False if that is not possible. */
  poll(): boolean
  /** Whether the thread keeps the process alive. It does not at first. */
  hold(held: boolean): void
  stop(): void
}

/** What differs between Node and a browser. `#platform` resolves to one or the other. */
export interface Platform {
  /** Opens a local file, or gives the URL to fetch. */
  locate(place: string | URL): Promise<Input> | URL
  fromHex(text: string): Uint8Array<ArrayBuffer>
  cores(): number
  readonly sharesMemory: boolean
  /** Lets the event loop turn. */
  pause(): Promise<void>
  /** Runs a script that defines `worker.serve` (read/worker.ts, write/packer.ts). May throw where threads are forbidden. */
  startThread(script: string, onMessage: (message: unknown) => void, onFailure: () => void): Thread
}
