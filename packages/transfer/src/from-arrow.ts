// apache-arrow's batches as a source. Its many types are brought to our few, with no value changed.
import { isUtf8 } from 'node:buffer'
import type { ArrowSource } from '@unsas/arrow'
import { type Chunk, chunkOf, converterOf } from '@unsas/arrow/adapter'
import { SasError } from '@unsas/sas7bdat/adapter'
import {
  type Field as ArrowField,
  type Schema as ArrowSchema,
  type DataType as ArrowType,
  Vector as ArrowVector,
  type Data,
  type Decimal,
  type Float,
  type Int,
  Precision,
  type RecordBatch,
  RecordBatchReader,
  type Timestamp,
  TimeUnit,
  Type,
} from 'apache-arrow'
import { isValid, nullVector, textVector, type Values, type Vector, valuesIn, widened, wordsOf } from './batch.js'
import { boundFlatbuffers } from './ipc/bounded.js'
import { type DataType, type Field, isText, type Schema, storedMetadata, widthOf } from './schema.js'
import { fieldsOf, type Selection, type Source, within } from './source.js'
import { withTagCount } from './tags.js'
import { take } from './take.js'

/** It bounds what a batch takes once its dictionaries are undone. */
const MOST_CELLS = 2 ** 22

function typeOf(type: ArrowType): DataType {
  const { bitWidth, isSigned } = type as Int
  switch (type.typeId) {
    case Type.Dictionary:
      return typeOf((type as ArrowType & { dictionary: ArrowType }).dictionary)
    case Type.Null:
      return { type: 'null' }
    case Type.Bool:
      return { type: 'boolean' }
    case Type.Int:
      if (bitWidth === 64 && !isSigned) return { type: 'decimal', precision: 20, scale: 0 }
      return { type: bitWidth === 64 || (bitWidth === 32 && !isSigned) ? 'int64' : 'int32' }
    case Type.Float:
      return { type: (type as Float).precision === Precision.DOUBLE ? 'number' : 'float32' }
    case Type.Decimal: {
      const { precision, scale } = type as Decimal
      return precision > 38 || scale < 0 || scale > precision
        ? { type: 'other' }
        : { type: 'decimal', precision, scale }
    }
  }
  try {
    const { valueType } = converterOf({ name: '', type })
    const { unit, timezone } = type as Timestamp
    return { type: valueType, nanoseconds: unit === TimeUnit.NANOSECOND || undefined, zone: timezone || undefined }
  } catch {
    return { type: 'other' }
  }
}

function fieldOf({ name, type, metadata }: ArrowField): Field {
  // A pandas Period is stored as a count that means nothing without its unit.
  const isPeriod = metadata.get('ARROW:extension:name') === 'pandas.period'
  return {
    name,
    ...(isPeriod ? { type: 'other' } : typeOf(type)),
    metadata: new Map([...metadata].filter(([key]) => key.startsWith('unsas:'))),
  }
}

const schemaOf = ({ fields, metadata }: ArrowSchema): Schema => ({
  fields: fields.map(fieldOf),
  metadata: storedMetadata(metadata, false),
})

/** The fields of a schema message, each with what a count in its unit of time is multiplied by. */
export function hintsIn(message: Uint8Array): { field: Field; factor: bigint | undefined }[] {
  const factors: Partial<Record<TimeUnit, bigint>> = { [TimeUnit.SECOND]: 1_000_000n, [TimeUnit.MILLISECOND]: 1000n }
  boundFlatbuffers()
  const { fields } = RecordBatchReader.from(message).open().schema
  return fields.map((field) => ({ field: fieldOf(field), factor: factors[(field.type as Timestamp).unit] }))
}

function fixedValues({ data, length }: Chunk, field: Field): Values | undefined {
  const { bitWidth = 0, isSigned = true } = data.type as { bitWidth?: number; isSigned?: boolean }
  const stored = (width: number) => {
    if (data.values.byteLength < length * width) throw new RangeError('A column is shorter than its batch.')
    return new Uint8Array(data.values.buffer, data.values.byteOffset, length * width)
  }
  if (field.type === 'boolean')
    return new Uint8Array(length).map((_, row) => Number(isValid(data.values, data.offset + row)))
  if (field.type === 'float32' && data.values instanceof Uint16Array)
    return Float32Array.from(new ArrowVector([data]), Number)
  if (!['int32', 'int64', 'decimal', 'float32', 'number'].includes(field.type) && !field.nanoseconds) return undefined
  const width = widthOf(field)
  if (bitWidth === 0 || bitWidth === 8 * width) return valuesIn(field, stored(width))
  if (bitWidth < 32) return Int32Array.from(data.values.subarray(0, length))
  if (bitWidth === 256) return wordsOf(stored(32)).filter((_, i) => i % 8 < 4)
  const narrow = valuesIn({ type: bitWidth === 32 ? 'int32' : 'int64' }, stored(bitWidth / 8))
  return valuesIn(field, widened(narrow, width as 8 | 16, isSigned))
}

/** Arrow's reader checks nothing, and the kernels trust their input. */
function checkText({ values, offsets = new Int32Array() }: Vector, { type }: Field, length: number): void {
  let isSound = offsets.length === length + 1 && offsets[length] === values.length
  for (let row = 0; row < length; row++) isSound &&= offsets[row]! <= offsets[row + 1]!
  if (!isSound) throw new RangeError("A column's offsets are out of order.")
  if (type === 'string' && !isUtf8(values)) throw new RangeError('A text column is not UTF-8.')
}

const entries = new WeakMap<ArrowVector, Vector>()

function entriesOf(dictionary: ArrowVector, field: Field): Vector {
  if (!entries.has(dictionary)) {
    const [only, ...deltas] = dictionary.data.filter(({ length }) => length > 0)
    if (deltas.length && field.type !== 'string') throw new RangeError('Only a dictionary of text may grow.')
    entries.set(dictionary, deltas.length ? textVector([...dictionary]) : vectorOf(only!, field, 0))
  }
  return entries.get(dictionary)!
}

function vectorOf(data: Data, field: Field, rowsBefore: number): Vector {
  const { name } = field
  const chunk = chunkOf(name, data, (row, why) => {
    const place = { row: rowsBefore + row + 1, column: name }
    throw new SasError('BAD_VALUE', `Row ${place.row} of column ${JSON.stringify(name)} ${why}.`, place)
  })
  const { validity, nullCount, length } = chunk
  if (validity.length * 8 < length) throw new RangeError('A column is shorter than its batch.')
  if (field.type === 'null' || (data.dictionary && nullCount === length)) return nullVector(field, length)
  if (data.dictionary) {
    const keys = new Uint32Array(length).map((_, row) => (isValid(validity, row) ? Number(data.values[row]) : 0))
    if (keys.some((key) => key >= data.dictionary!.length)) throw new RangeError('A dictionary lacks a key.')
    return take(entriesOf(data.dictionary, field), field, keys, validity)
  }
  const values = fixedValues(chunk, field)
  const vector: Vector = values
    ? { values, validity, nullCount }
    : converterOf({ name, type: data.type }).convert(chunk)
  if (isText(field)) checkText(vector, field, length)
  else if (vector.values.byteLength < length * widthOf(field))
    throw new RangeError('A column is shorter than its batch.')
  return withTagCount(vector, field)
}

/** A Table, a RecordBatch or an open reader as a source. */
export function arrowSource(arrow: ArrowSource): Source {
  const schema = schemaOf(arrow.schema)
  const stored = (
    'batches' in arrow ? arrow.batches : 'getChildAt' in arrow ? [arrow] : arrow
  ) as AsyncIterable<RecordBatch>

  async function* all(selection: Selection) {
    const fields = fieldsOf(schema, selection)
    const step = 8 * Math.ceil(MOST_CELLS / 8 / (fields.length + 8))
    let rowsBefore = 0
    for await (const { numRows, data } of stored) {
      for (let start = 0; start < numRows; start += step) {
        const rowCount = Math.min(step, numRows - start)
        const columns = fields.map((field, i) => {
          const whole = data.children[selection.columns?.[i] ?? i]!
          try {
            return vectorOf(rowCount === whole.length ? whole : whole.slice(start, rowCount), field, rowsBefore)
          } catch (cause) {
            if (!(cause instanceof RangeError)) throw cause
            const message = `The Arrow data of column ${JSON.stringify(field.name)} is damaged. ${cause.message}`
            throw new SasError('DAMAGED', message, { column: field.name, cause })
          }
        })
        yield { rowCount, columns }
        rowsBefore += rowCount
      }
    }
  }
  return {
    schema,
    rowCount: arrow.numRows,
    rereadable: arrow.numRows !== undefined,
    batches: (selection = {}) => within(all(selection), fieldsOf(schema, selection), selection),
    async close() {},
  }
}
