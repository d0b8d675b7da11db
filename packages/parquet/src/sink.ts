import type { ByteSink } from '@unsas/sas7bdat/io'
import type { Sink } from '@unsas/transfer'
import { type WriteOptions, writeParquet } from './write/write.js'

/** One Parquet file. */
export function parquetSink(target: ByteSink, options: WriteOptions = {}): Sink {
  return {
    stage: (source) => writeParquet(source, { open: () => target }, Number.POSITIVE_INFINITY, options),
    commit: () => target.commit(),
    abort: (reason) => target.abort(reason),
  }
}
