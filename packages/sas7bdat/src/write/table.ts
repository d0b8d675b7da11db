import type { Batch, Dataset, Progress } from '../dataset.js'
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
  /** How many of its values had a character replaced when they were read. */
  replacedCount?(): number
  /** Lets go of a source that was not read to its end. */
  release?(): unknown
}

export function tableOfDataset(
  dataset: Dataset,
  { columns = [], shortNumerics, signal, threads }: WriteOptions,
): Table {
  const positions = findColumns(
    dataset.columns,
    columns.map(({ name }) => name),
  )
  const chosen = new Map(positions.map((position, i) => [position, columns[i]]))
  let replaced = 0
  const onProgress = (progress: Progress) => {
    replaced = progress.replaced
  }
  // Raw numbers are copied to the last bit, and a date that no calendar has is copied too.
  const read = (names?: string[]) =>
    dataset.batches({ columns: names, raw: dataset.columnsFor && true, reuse: true, signal, threads, onProgress })
  return {
    columns: dataset.columns.map((column, i) => draftOf(column, chosen.get(i), shortNumerics)),
    rowCount: dataset.rowCount,
    metadata: dataset.metadata,
    replacedCount: () => replaced,
    batches: read,
    preview:
      dataset.seekable === false
        ? undefined
        : (picked) => read(picked.map((position) => dataset.columns[position]!.name)),
  }
}
