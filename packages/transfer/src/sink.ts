import { SasError } from '@unsas/sas7bdat/adapter'
import type { ByteSink } from '@unsas/sas7bdat/io'
import { fieldsOf, type Source, withPasses } from './source.js'
import { type WatchOptions, watched } from './watch.js'

/** One file of an output. */
export interface Written {
  /** Left out where the sink was handed no more than a ByteSink. */
  readonly path?: string
  readonly rows: number
  readonly bytes: number
}

/** Where a table goes. Nothing looks finished before `commit`. */
export interface Sink {
  /** Reads the source. A sink may make more than one pass if the source allows it; the last is what it writes. */
  stage(source: Source): Promise<readonly Written[]>
  commit(): unknown
  /** Called after any failure, one of `commit` included. */
  abort(reason?: unknown): unknown
}

/** Writes all of a source, or nothing. The source is left open. */
export async function copy(
  source: Source,
  sink: Sink,
  { signal, onRows }: WatchOptions = {},
): Promise<{ rows: number; files: readonly Written[] }> {
  try {
    fieldsOf(source.schema)
    let rows = 0
    const count = (rowsSoFar: number) => {
      rows = rowsSoFar
      onRows?.(rows)
    }
    const files = await sink.stage(watched(source, { signal, onRows: count }))
    const written = files.reduce((sum, file) => sum + file.rows, 0)
    if (written !== (source.rowCount ?? rows))
      throw new SasError('DAMAGED', `${written} rows were written of ${source.rowCount ?? rows}. Please report this.`)
    signal?.throwIfAborted()
    await sink.commit()
    return { rows: written, files }
  } catch (error) {
    // The first failure is the one to report.
    await Promise.allSettled([(async () => sink.abort(error))()])
    throw error
  }
}

/** Writes one chunk behind the caller, and counts. */
export class ByteWriter {
  size = 0
  readonly #target: ByteSink
  #writing: Promise<unknown> = Promise.resolve()

  constructor(target: ByteSink) {
    this.#target = target
  }

  async write(bytes: Uint8Array): Promise<void> {
    await this.#writing
    this.size += bytes.length
    this.#writing = Promise.resolve(this.#target.write(bytes))
    // A failure surfaces at the next await, and must not count as unhandled until then.
    this.#writing.catch(() => {})
  }

  async flush(): Promise<void> {
    await this.#writing
  }

  async abort(reason: unknown): Promise<void> {
    await this.#writing.catch(() => {})
    await this.#target.abort(reason)
  }
}

/** A sink for a format that is written from start to end. Each chunk of `encode` is the target's to keep. */
export function streamingSink(target: ByteSink, encode: (source: Source) => AsyncIterable<Uint8Array>): Sink {
  const writer = new ByteWriter(target)
  return {
    async stage(source) {
      let rows = 0
      const counted = withPasses(source, async function* (batches) {
        for await (const batch of batches) {
          yield batch
          rows += batch.rowCount
        }
      })
      for await (const chunk of encode(counted)) await writer.write(chunk)
      await writer.flush()
      return [{ rows, bytes: writer.size }]
    },
    commit: () => target.commit(),
    abort: (reason) => writer.abort(reason),
  }
}
