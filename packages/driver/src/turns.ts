/** Lets so many go at a time, in the order that they came. */
export class Turns {
  #free: number
  readonly #waiting = new Set<() => void>()

  constructor(count: number) {
    this.#free = count
  }

  /** Gives the function that ends the turn. */
  async take(signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted()
    if (this.#free > 0) this.#free--
    else {
      await new Promise<void>((resolve, reject) => {
        this.#waiting.add(resolve)
        signal.addEventListener('abort', () => this.#waiting.delete(resolve) && reject(signal.reason), { once: true })
      })
    }
    return () => {
      const [next] = this.#waiting
      if (next && this.#waiting.delete(next)) next()
      else this.#free++
    }
  }
}
