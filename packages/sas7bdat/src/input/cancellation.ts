import { platform } from '#platform'
import type { Input } from './byte-source.js'

const MOST_MILLISECONDS_UNPAUSED = 10

/** Ends an operation at once, even while it waits on a source that has stalled. */
export class Cancellation {
  readonly #listeners = new Set<(reason: unknown) => void>()
  readonly #signal: AbortSignal | undefined
  readonly #onAbort = () => this.cancel(this.#signal?.reason)
  #pausedAt = Date.now()
  #cancelled: { reason: unknown } | undefined

  constructor(signal: AbortSignal | undefined) {
    signal?.throwIfAborted()
    signal?.addEventListener('abort', this.#onAbort)
    this.#signal = signal
  }

  /** Also to be called when the operation is over, to release whatever it started. */
  cancel(reason?: unknown): void {
    if (this.#cancelled) return
    this.#cancelled = { reason }
    this.#signal?.removeEventListener('abort', this.#onAbort)
    for (const listener of this.#listeners) listener(reason)
  }

  check(): void {
    if (this.#cancelled) throw this.#cancelled.reason
  }

  /** Timers and signals need the event loop, and work on local data never gives it a turn. Call `pause` when this is true. */
  get isPauseDue(): boolean {
    return Date.now() - this.#pausedAt > MOST_MILLISECONDS_UNPAUSED
  }

  async pause(): Promise<void> {
    await platform.pause()
    this.#pausedAt = Date.now()
  }

  /** For the steps of a loop. */
  async checkpoint(): Promise<void> {
    if (this.isPauseDue) await this.pause()
    this.check()
  }

  /** The items, each waited for only until this is cancelled. */
  async *each<Item>(items: AsyncIterable<Item> | Iterable<Item>): AsyncGenerator<Item> {
    const iterator = Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]()
    try {
      for (;;) {
        await this.checkpoint()
        const next = await this.race(Promise.resolve(iterator.next()))
        if (next.done) return
        yield next.value
      }
    } finally {
      await this.race(Promise.resolve(iterator.return?.())).catch(() => {})
    }
  }

  onCancel(listener: () => void): void {
    this.#listeners.add(listener)
  }

  race<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#cancelled) reject(this.#cancelled.reason)
      this.#listeners.add(reject)
      work.then(resolve, reject).finally(() => this.#listeners.delete(reject))
    })
  }

  guard(input: Input): Input {
    return {
      ...input,
      read: (into, offset) => {
        this.check()
        const count = input.read(into, offset)
        return typeof count === 'number' ? count : this.race(Promise.resolve(count))
      },
    }
  }
}
