import { fromArrow, schemaOf } from '@unsas/arrow'
import { SasError } from '@unsas/sas7bdat'
import { type ByteSink, type WriteOptions, type WriteResult, writeSas7bdat } from '@unsas/sas7bdat/write'
import { type RecordBatch, Schema, tableFromIPC } from 'apache-arrow'
import pl, { type DataFrame, type LazyDataFrame } from 'nodejs-polars'
import { type SasAttributes, sasAttributes } from './attributes.js'

export interface WriteSasOptions extends WriteOptions {
  /** Labels, formats and lengths for the columns of the same name and type. By default, the frame's own. */
  attributes?: SasAttributes
}

/** A frame leaves polars in slices of about this many cells, so that it is never held twice. */
const SLICE_CELLS = 2 ** 20

const isLazy = (data: unknown): data is LazyDataFrame => typeof (data as LazyDataFrame | null)?.collect === 'function'

function withMetadata({ fields }: Schema, { columns, metadata }: SasAttributes): Schema {
  const known = schemaOf(columns, metadata)
  const byName = new Map(known.fields.map((field) => [field.name.toUpperCase(), field.metadata]))
  return new Schema(
    fields.map((field) => field.clone({ metadata: byName.get(field.name.toUpperCase()) ?? new Map() })),
    known.metadata,
  )
}

/** Writes a frame as a sas7bdat file; a lazy one is collected first. The options are those of `writeSas7bdat`. */
export async function writeSas(
  target: string | URL | ByteSink,
  data: DataFrame | LazyDataFrame,
  given: WriteSasOptions = {},
): Promise<WriteResult> {
  if (!pl.DataFrame.isDataFrame(data) && !isLazy(data)) {
    throw new SasError('BAD_OPTION', 'writeSas takes the target first, then a DataFrame or a LazyDataFrame.')
  }
  const { attributes = sasAttributes(data) ?? { columns: [], metadata: {} }, ...options } = given
  const frame = isLazy(data) ? await data.collect() : data
  const sliceRows = Math.max(256, Math.floor(SLICE_CELLS / (frame.width || 1)))
  const tableAt = (offset: number, length: number) => tableFromIPC(frame.slice(offset, length).writeIPCStream())
  const source = {
    schema: withMetadata(tableAt(0, 0).schema, attributes),
    numRows: frame.height,
    *[Symbol.iterator](): Generator<RecordBatch> {
      for (let offset = 0; offset < frame.height; offset += sliceRows) yield* tableAt(offset, sliceRows).batches
    },
  }
  return writeSas7bdat(target, fromArrow(source), options)
}
