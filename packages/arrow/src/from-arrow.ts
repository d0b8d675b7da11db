import { type Batch, type BatchOptions, type Dataset, SasError, type Vector } from '@unsas/sas7bdat'
import {
  checkOptions,
  columnsOf,
  READ_RULES,
  rowRangeOf,
  rowsOf,
  storeTag,
  TAG_HIGH,
  TAG_LOW,
  tagReader,
} from '@unsas/sas7bdat/adapter'
import type { RecordBatch, Schema, Table } from 'apache-arrow'
import { columnOf, metadataOf } from './attributes.js'
import { bitAt, type Chunk, chunkOf, wordsOf } from './chunk.js'
import { converterOf } from './converters.js'

type Batches = Iterable<RecordBatch> | AsyncIterable<RecordBatch>

/**
 * A Table, a RecordBatch, or batches with a schema, such as an open RecordBatchReader. Batches that state `numRows` must
 * allow more than one pass.
 */
export type ArrowSource = Table | RecordBatch | (Batches & { readonly schema: Schema; readonly numRows?: number })

/** With values of SAS's greatest length, a batch's text still stays under 2 GiB. */
const MOST_ROWS = 2 ** 16

/** Tags do not come through a conversion of values, as from integers, by themselves. */
function carryTags({ data, validity, length, nullCount }: Chunk, vector: Vector): void {
  if (
    nullCount === 0 ||
    'offsets' in vector ||
    data.dictionary ||
    !data.values ||
    data.values.buffer === vector.values.buffer
  )
    return
  const size = (data.stride * data.values.BYTES_PER_ELEMENT) / 4
  if (size < 1) return
  const [from, to] = [
    wordsOf({ data }),
    new Int32Array(vector.values.buffer, vector.values.byteOffset, vector.values.byteLength / 4),
  ]
  for (let row = 0; row < length; row++) {
    const high = from[size * row + (size > 1 ? 1 : 0)]!
    if (bitAt(validity, row) || (high & ~0xff) !== TAG_HIGH || (size > 1 && from[size * row] !== TAG_LOW)) continue
    storeTag(to, vector.type !== 'date', row, `.${String.fromCharCode(high & 0xff)}`)
  }
}

function withTagCount(vector: Vector, rowCount: number): Vector {
  if ('offsets' in vector || vector.nullCount === 0) return vector
  const tagAt = tagReader(vector)
  let tagCount = 0
  for (let row = 0; row < rowCount; row++) if (!bitAt(vector.validity, row) && tagAt(row)) tagCount++
  return { ...vector, tagCount }
}

/** Flat Arrow data as a Dataset, which `writeSas7bdat` takes. Values are converted as they are read. */
export function fromArrow(source: ArrowSource): Dataset {
  const schema: Schema | undefined = source?.schema
  if (!schema?.fields)
    throw new SasError(
      'BAD_OPTION',
      'The source must be a Table, a RecordBatch, or batches with a schema. Open a reader first.',
    )
  const recordBatches = ('batches' in source ? source.batches : 'getChildAt' in source ? [source] : source) as Batches
  const rowCount = source.numRows
  const converters = schema.fields.map(converterOf)
  const columns = schema.fields.map((field, i) => columnOf(field, converters[i]!.valueType, converters[i]!.format))
  const positions = new Map(columns.map((column, i) => [column, i]))
  let isUsedUp = false

  function vectorOf(batch: RecordBatch, position: number, start: number, count: number, rowsBefore: number): Vector {
    const { name, type } = schema!.fields[position]!
    const whole = batch.data.children[position]
    if (!whole || `${whole.type}` !== `${type}`)
      throw new SasError('BAD_SCHEMA', `Column ${JSON.stringify(name)} changes its type between batches.`, {
        column: name,
      })
    const chunk = chunkOf(name, count === whole.length ? whole : whole.slice(start, count), (row, why) => {
      const place = { row: rowsBefore + start + row + 1, column: name }
      throw new SasError('BAD_VALUE', `Row ${place.row} of column ${JSON.stringify(name)} ${why}.`, place)
    })
    const vector = converters[position]!.convert(chunk)
    carryTags(chunk, vector)
    return withTagCount(vector, count)
  }

  async function* batches(given: BatchOptions = {}): AsyncGenerator<Batch> {
    const options = checkOptions(given, READ_RULES)
    const selected = columnsOf({ columns }, options).map((column) => positions.get(column)!)
    if (rowCount === undefined && (isUsedUp || options.partition)) {
      throw new SasError(
        'NOT_SEEKABLE',
        'A stream of batches can be read only once, and not in partitions. Collect it into a Table.',
      )
    }
    isUsedUp = true
    const { from, take } = rowRangeOf(rowCount ?? Number.POSITIVE_INFINITY, options)
    let rowsBefore = 0
    let rows = 0
    options.signal?.throwIfAborted()
    for await (const batch of recordBatches) {
      for (let start = Math.max(0, from - rowsBefore); start < batch.numRows && rows < take; start += MOST_ROWS) {
        const count = Math.min(MOST_ROWS, batch.numRows - start, take - rows)
        const vectors = selected.map((position) => vectorOf(batch, position, start, count, rowsBefore))
        rows += count
        options.onProgress?.({ rows, bytes: 0, fraction: rows / take, replaced: 0 })
        yield { rowCount: count, columns: vectors }
        options.signal?.throwIfAborted()
      }
      rowsBefore += batch.numRows
      if (rows === take) break
    }
  }

  return {
    columns,
    rowCount,
    seekable: rowCount !== undefined,
    metadata: metadataOf(schema),
    batches,
    rows: (options = {}) => rowsOf(batches(options), options),
    async close() {},
  }
}
