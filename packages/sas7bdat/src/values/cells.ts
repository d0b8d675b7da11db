// A vector's cells as JavaScript values.
import type { RowOptions, TextVector, Value, Vector } from '../dataset.js'
import { isNull, tagReader } from './missing.js'

export type CellReader = (row: number) => Value

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true })

/** Where each value starts in the decoded text, which JavaScript counts in UTF-16 units. */
function unitOffsets({ values, offsets }: TextVector): Int32Array {
  const units = new Int32Array(offsets.length)
  let count = 0
  for (let row = 1, at = 0; row < offsets.length; row++) {
    for (const end = offsets[row]!; at < end; at++) {
      const byte = values[at]!
      if ((byte & 0xc0) !== 0x80) count += byte >= 0xf0 ? 2 : 1
    }
    units[row] = count
  }
  return units
}

function stringReader(vector: TextVector): CellReader {
  // One call to the decoder costs as much as cutting fifty strings out of its result.
  const text = utf8.decode(vector.values)
  const offsets = text.length === vector.values.length ? vector.offsets : unitOffsets(vector)
  return (row) => (isNull(vector, row) ? null : text.slice(offsets[row], offsets[row + 1]))
}

export function cellReader(
  vector: Vector,
  { raw, specialMissing = raw ? 'tag' : 'null', datetimes }: RowOptions,
): CellReader {
  if ('offsets' in vector) {
    const { values, offsets } = vector
    return vector.type === 'string'
      ? stringReader(vector)
      : (row) => (isNull(vector, row) ? null : values.slice(offsets[row], offsets[row + 1]))
  }
  const missing = specialMissing === 'tag' && vector.tagCount ? tagReader(vector) : () => null
  if (vector.type === 'number') {
    const { values, validity } = vector
    if (vector.nullCount === 0) return (row) => values[row]!
    return (row) => ((validity[row >> 3]! >> (row & 7)) & 1 ? values[row]! : missing(row))
  }
  if (vector.type === 'date') {
    const { values } = vector
    return (row) => (isNull(vector, row) ? missing(row) : new Date(values[row]! * 86_400_000))
  }
  const { values } = vector
  if (vector.type === 'datetime' && datetimes === 'microseconds')
    return (row) => (isNull(vector, row) ? missing(row) : values[row]!)
  // Working on the halves spares a bigint for each cell.
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length)
  if (vector.type === 'datetime') {
    // 2^32 is 4,294,967 thousands and 296. Taken apart like this, every step is exact.
    return (row) => {
      if (isNull(vector, row)) return missing(row)
      const high = words[2 * row + 1]!
      return new Date(high * 4_294_967 + Math.floor((high * 296 + (words[2 * row]! >>> 0)) / 1000))
    }
  }
  return (row) => (isNull(vector, row) ? missing(row) : (words[2 * row + 1]! * 2 ** 32 + (words[2 * row]! >>> 0)) / 1e6)
}
