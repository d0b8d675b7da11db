import { setImmediate as pause } from 'node:timers/promises'
import { rowRangeOf, SasError } from '@unsas/sas7bdat/adapter'
import { type Source, withPasses } from './source.js'

const MOST_MILLISECONDS_UNPAUSED = 10

export interface WatchOptions {
  readonly signal?: AbortSignal
  /** With the rows of the pass so far. */
  readonly onRows?: (rows: number) => void
}

/** A source that stops at a signal, reports its progress, and fails if its rows are not as many as it says. */
export function watched(source: Source, { signal, onRows }: WatchOptions = {}): Source {
  return withPasses(source, async function* (batches, { offset, limit, partition }) {
    let rows = 0
    let pausedAt = Date.now()
    signal?.throwIfAborted()
    onRows?.(0)
    for await (const batch of batches) {
      yield batch
      rows += batch.rowCount
      onRows?.(rows)
      // Signals, timers and writes need the event loop, and work on local data never gives it a turn.
      if (Date.now() - pausedAt > MOST_MILLISECONDS_UNPAUSED) pausedAt = await pause().then(Date.now)
      signal?.throwIfAborted()
    }
    const expected =
      source.rowCount === undefined || partition ? rows : rowRangeOf(source.rowCount, { offset, limit }).take
    if (rows !== expected) {
      throw new SasError(
        'DAMAGED',
        `The source should have ${expected} rows, and gave ${rows}. It is damaged, or changed while it was read.`,
      )
    }
  })
}
