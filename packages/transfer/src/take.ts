import { type Batch, countNulls, isValid, newValues, type Vector, wordsOf } from './batch.js'
import { type DataType, type Field, widthOf } from './schema.js'
import { withTagCount } from './tags.js'

function takeText({ values, offsets: from }: Vector, rows: Uint32Array, validity: Uint8Array) {
  const offsets = new Int32Array(rows.length + 1)
  for (let i = 0, size = 0; i < rows.length; i++) {
    if (isValid(validity, i)) size += from![rows[i]! + 1]! - from![rows[i]!]!
    offsets[i + 1] = size
  }
  const bytes = new Uint8Array(offsets[rows.length]!)
  for (let i = 0; i < rows.length; i++) {
    const [at, start] = [offsets[i]!, from![rows[i]!]!]
    const length = offsets[i + 1]! - at
    if (length > 64) bytes.set((values as Uint8Array).subarray(start, start + length), at)
    else for (let j = 0; j < length; j++) bytes[at + j] = values[start + j] as number
  }
  return { values: bytes, offsets }
}

/** These rows of a vector, in a new one. `mask` makes more of the result null. */
export function take(vector: Vector, type: DataType, rows: Uint32Array, mask?: Uint8Array): Vector {
  const validity = new Uint8Array(Math.ceil(rows.length / 8))
  if (vector.nullCount === 0) validity.fill(0xff)
  else for (let i = 0; i < rows.length; i++) validity[i >>> 3]! |= Number(isValid(vector.validity, rows[i]!)) << (i & 7)
  if (mask) for (let i = 0; i < validity.length; i++) validity[i]! &= mask[i]!
  const nulls = { validity, nullCount: countNulls(validity, rows.length) }
  if (vector.offsets) return { ...nulls, ...takeText(vector, rows, validity) }

  const values = newValues(type, rows.length)
  const size = widthOf(type) >>> 2
  if (size === 0) for (let i = 0; i < rows.length; i++) values[i] = vector.values[rows[i]!]!
  else {
    // As words, since a float would not keep the tag in a NaN's bits.
    const [from, to] = [wordsOf(vector.values), wordsOf(values)]
    for (let i = 0; i < rows.length; i++) for (let j = 0; j < size; j++) to[size * i + j] = from[size * rows[i]! + j]!
  }
  return vector.tagCount ? withTagCount({ ...nulls, values }, type) : { ...nulls, values }
}

export function takeRows(batch: Batch, fields: readonly Field[], rows: Uint32Array): Batch {
  return { rowCount: rows.length, columns: batch.columns.map((vector, i) => take(vector, fields[i]!, rows)) }
}

export function sliceRows(batch: Batch, fields: readonly Field[], start: number, count: number): Batch {
  if (count === batch.rowCount) return batch
  return takeRows(
    batch,
    fields,
    new Uint32Array(count).map((_, i) => start + i),
  )
}
