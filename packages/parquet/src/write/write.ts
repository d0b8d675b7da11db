import { availableParallelism } from 'node:os'
import { SasError } from '@unsas/sas7bdat/adapter'
import { type Batch, byteLengthOf, type Field, type Source, sliceRows, type Written } from '@unsas/transfer'
import { CODEC_IDS } from './codecs.js'
import { Engine } from './engine.js'
import { footerMaker } from './footer.js'
import { GroupWriter } from './group-writer.js'
import type { Compression } from './job.js'
import { Load } from './load.js'
import { Parts, type PartsOptions } from './parts.js'

export interface WriteOptions {
  /** By default, Snappy. */
  readonly compression?: Compression
  /** The most threads to encode on, the caller's included. By default, one for each core. */
  readonly threads?: number
  /** How much of the source's memory goes into a row group, at most. */
  readonly rowGroupBytes?: number
}

const ROW_GROUP_BYTES = 32 * 2 ** 20
const ROW_GROUP_ROWS = 2 ** 20
/** One thread encodes this much in the time that a worker takes to start. */
const BYTES_WORTH_A_WORKER = 8 * 2 ** 20
/** One thread cannot fill loads for more, and each takes memory. */
const MOST_WORKERS = 7

/** Batches that fit in a row group, if their rows do. */
function* fitting(batch: Batch, fields: readonly Field[], mostBytes: number): Generator<Batch> {
  const pieces = Math.min(
    batch.rowCount,
    Math.ceil(Math.max(byteLengthOf(batch) / mostBytes, batch.rowCount / ROW_GROUP_ROWS)),
  )
  if (pieces === 1) yield batch
  else {
    const step = Math.ceil(batch.rowCount / pieces)
    for (let start = 0; start < batch.rowCount; start += step)
      yield* fitting(sliceRows(batch, fields, start, Math.min(step, batch.rowCount - start)), fields, mostBytes)
  }
}

/** Writes a source as files of about `partBytes`. One load is filled while the one before is encoded. */
export async function writeParquet(
  source: Source,
  target: PartsOptions,
  partBytes: number,
  { compression = 'snappy', threads = availableParallelism(), rowGroupBytes = ROW_GROUP_BYTES }: WriteOptions,
): Promise<Written[]> {
  if (!Object.hasOwn(CODEC_IDS, compression))
    throw new SasError('BAD_OPTION', `Parquet's compression is snappy, zstd or none, not ${compression}.`)
  const { fields } = source.schema
  const helpers = Math.min(threads - 1, fields.length, MOST_WORKERS)
  const engine = Engine.acquire()
  const hireFor = (bytes: number) => engine.hire(Math.min(helpers, Math.floor(bytes / BYTES_WORTH_A_WORKER)))
  hireFor(4 * fields.length * (source.rowCount ?? 0))
  const parts = new Parts(target, await footerMaker(source.schema))
  const groups = new GroupWriter(engine, parts, fields, partBytes, compression, helpers)
  let loads = 0
  let bytes = 0
  let load = new Load(engine, 'load 0', rowGroupBytes)

  async function flush(): Promise<void> {
    await groups.finish()
    await groups.start(load)
    load = new Load(engine, `load ${++loads % 2}`, rowGroupBytes)
  }

  try {
    for await (const whole of source.batches()) {
      bytes += byteLengthOf(whole)
      hireFor(bytes)
      if (whole.rowCount === 0) continue
      for (const batch of fitting(whole, fields, rowGroupBytes))
        while (!load.add(batch, rowGroupBytes, ROW_GROUP_ROWS)) await flush()
    }
    if (load.rowCount) await flush()
    await groups.finish()
    await parts.close(true)
    return parts.written
  } catch (error) {
    await parts.abandon(error)
    throw error
  } finally {
    engine.release(groups.isSettled)
  }
}
