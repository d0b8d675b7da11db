import type { Batch, Dataset } from '../dataset.js'
import { findColumns } from '../values/schema.js'
import { type Draft, draftOf } from './columns.js'
import type { WriteOptions } from './options.js'

/** The data to write, whatever it came as. */
export interface Table {
  readonly columns: readonly Draft[]
  readonly rowCount: number | undefined
  readonly metadata?: Dataset['metadata']
  /** A batch is valid until the next. */
  batches(): AsyncIterable<Batch>
  /** Only the columns at these positions, for a table that can be read twice. */
  preview?(positions: number[]): AsyncIterable<Batch>
  /** Lets go of a source that was not read to its end. */
  release?(): unknown
}

export function tableOfDataset(dataset: Dataset, { columns = [], shortNumerics, signal }: WriteOptions): Table {
  const positions = findColumns(
    dataset.columns,
    columns.map(({ name }) => name),
  )
  const chosen = new Map(positions.map((position, i) => [position, columns[i]]))
  // Raw numbers are copied to the last bit, and a date that no calendar has is copied too.
  const read = (names?: string[]) =>
    dataset.batches({ columns: names, raw: dataset.columnsFor && true, reuse: true, signal })
  return {
    columns: dataset.columns.map((column, i) => draftOf(column, chosen.get(i), shortNumerics)),
    rowCount: dataset.rowCount,
    metadata: dataset.metadata,
    batches: read,
    preview:
      dataset.seekable === false
        ? undefined
        : (picked) => read(picked.map((position) => dataset.columns[position]!.name)),
  }
}
