import { rowRangeOf, SasError } from '@unsas/sas7bdat/adapter'
import type { Batch } from './batch.js'
import { type Field, type Schema, withFields } from './schema.js'
import { sliceRows } from './take.js'

export interface Selection {
  /** Positions in the schema, in the order wanted. By default, all. */
  readonly columns?: readonly number[]
  readonly offset?: number
  readonly limit?: number
  /** One of `count` consecutive parts of those rows, from 0. Only a source that `cutsPartitions` is given it. */
  readonly partition?: { readonly index: number; readonly count: number }
}

/** A table that is read a batch at a time. */
export interface Source {
  readonly schema: Schema
  /** Undefined where only reading would tell. */
  readonly rowCount: number | undefined
  /** Whether `batches` may be called again. */
  readonly rereadable: boolean
  /** It has a quicker way to a partition than counting rows. */
  readonly cutsPartitions?: boolean
  /** A batch is valid until the next is asked for. */
  batches(selection?: Selection): AsyncIterable<Batch>
  close(): Promise<void>
}

export const pick = <Item>(items: readonly Item[], positions: readonly number[] | undefined): readonly Item[] =>
  positions?.map((position) => items[position]!) ?? items

/** The selected fields, which must be readable. */
export function fieldsOf({ fields }: Schema, { columns }: Selection = {}): readonly Field[] {
  const selected = pick(fields, columns)
  for (const { problem } of selected) if (problem) throw problem
  const column = selected.find(({ type }) => type === 'other')?.name
  if (column === undefined) return selected
  throw new SasError(
    'BAD_SCHEMA',
    `Column ${JSON.stringify(column)} is a list, a struct or another type that a flat table lacks. Leave it out with --columns.`,
    { column },
  )
}

/** The selected rows of batches that start at the first row. */
export async function* within(
  batches: AsyncIterable<Batch>,
  fields: readonly Field[],
  { offset = 0, limit = Number.POSITIVE_INFINITY }: Selection,
): AsyncGenerator<Batch> {
  if (limit === 0) return
  let start = offset
  let left = limit
  for await (const batch of batches) {
    const count = Math.min(batch.rowCount - start, left)
    if (count > 0) {
      yield sliceRows(batch, fields, start, count)
      left -= count
    }
    if (left === 0) return
    start = Math.max(0, start - batch.rowCount)
  }
}

/** Some of a source's columns and rows, as a source. */
export function select(source: Source, selection: Selection): Source {
  const { columns, partition } = selection
  const schema = columns ? withFields(source.schema, pick(source.schema.fields, columns)) : source.schema
  const { rereadable, close } = source
  const positionsFor = (inner: Selection) => (columns ? pick(columns, inner.columns) : inner.columns)

  if (partition && source.cutsPartitions) {
    const batches = (inner: Selection = {}) =>
      within(source.batches({ ...selection, columns: positionsFor(inner) }), fieldsOf(schema, inner), inner)
    return { schema, rowCount: undefined, rereadable, batches, close }
  }
  if (partition && source.rowCount === undefined)
    throw new SasError('NOT_SEEKABLE', 'A source that does not know its number of rows cannot be cut into shards.')

  const { from, take } = rowRangeOf(source.rowCount ?? Number.POSITIVE_INFINITY, { ...selection, columns: undefined })
  function batches(inner: Selection = {}) {
    const range = rowRangeOf(take, { offset: inner.offset, limit: inner.limit })
    return source.batches({ ...inner, columns: positionsFor(inner), offset: from + range.from, limit: range.take })
  }
  return { ...source, schema, rowCount: source.rowCount === undefined ? undefined : take, batches }
}

/** It takes a pass if the source does not know. */
export async function rowCountOf(source: Source): Promise<number> {
  let rowCount = source.rowCount ?? 0
  if (source.rowCount === undefined)
    for await (const batch of source.batches({ columns: [] })) rowCount += batch.rowCount
  return rowCount
}

/** The source with each of its passes changed, as by a generator that counts or filters. */
export function withPasses(
  source: Source,
  change: (batches: AsyncIterable<Batch>, selection: Selection) => AsyncIterable<Batch>,
): Source {
  return { ...source, batches: (selection = {}) => change(source.batches(selection), selection) }
}
