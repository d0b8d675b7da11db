import type { Input } from './byte-source.js'

/** Ends an operation at once, even while it waits on a source that has stalled. */
export class Cancellation {
  readonly #listeners = new Set<(reason: unknown) => void>()
  readonly #signal: AbortSignal | undefined
  readonly #onAbort = () => this.cancel(this.#signal?.reason)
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
