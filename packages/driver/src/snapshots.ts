// Results that are kept between the pages of a query, so that SAS sorts and writes them once.
import type { RowReader } from './result.js'

const MOST_SNAPSHOTS = 8

interface Page {
  readonly offset: number
  readonly limit?: number
  readonly signal?: AbortSignal
}

interface Snapshot {
  readonly reader: RowReader
  readonly life: AbortController
  readonly timer: NodeJS.Timeout
}

export class Snapshots {
  readonly #idleMs: number
  readonly #kept = new Map<string, Snapshot>()
  /** It changes at each write, so that a page that was being read meanwhile keeps nothing. */
  #era = 0

  constructor(idleMs = 60_000) {
    this.#idleMs = idleMs
  }

  #remove(key: string): Snapshot | undefined {
    const kept = this.#kept.get(key)
    clearTimeout(kept?.timer)
    this.#kept.delete(key)
    return kept
  }

  async #end(key: string): Promise<void> {
    await this.#remove(key)?.reader.result.close()
  }

  /**
   * One page. It comes from the kept result if it follows the last page, and otherwise from a new one. A result
   * outlives the call, so it is opened with a signal of its own, which follows the caller's only until the page is read.
   */
  async page(key: string, { offset, limit, signal }: Page, open: (signal: AbortSignal) => Promise<RowReader>) {
    signal?.throwIfAborted()
    const era = this.#era
    const kept = this.#remove(key)
    const isNext = offset > 0 && kept?.reader.position === offset
    const life = isNext ? kept.life : new AbortController()
    const stop = () => life.abort(signal?.reason)
    signal?.addEventListener('abort', stop)
    try {
      if (!isNext) await kept?.reader.result.close()
      const reader = isNext ? kept.reader : await open(life.signal)
      const rows = await reader.take(limit)
      // After a last page that is full, the caller has yet to learn that it was the last.
      if (rows.length === limit && era === this.#era && !this.#kept.has(key)) {
        this.#kept.set(key, { reader, life, timer: setTimeout(() => this.#end(key), this.#idleMs).unref() })
        if (this.#kept.size > MOST_SNAPSHOTS) await this.#end(this.#kept.keys().next().value!)
      } else await reader.result.close()
      return { rows, columns: reader.result.columns, warnings: isNext ? [] : reader.result.warnings }
    } finally {
      signal?.removeEventListener('abort', stop)
    }
  }

  async clear(): Promise<void> {
    this.#era++
    await Promise.all([...this.#kept.keys()].map((key) => this.#end(key)))
  }
}
