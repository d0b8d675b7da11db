import type { Column, Vector } from '../dataset.js'
import { charsetNamed } from './charset.js'
import { draftOf } from './columns.js'
import { Encoder } from './encoder.js'

/** Gives the function from a numeric column's vectors to the bytes that a file would hold, 8 for each: by default, doubles. */
export function storedNumbers({ name, valueType, length }: Pick<Column, 'name' | 'valueType'> & { length?: number }) {
  const encoder = new Encoder([draftOf({ name, valueType, length }, undefined, true)], charsetNamed('utf-8'), {
    offsets: [0],
    length: 8,
    padding: 0,
  })
  return (vector: Vector, rowCount: number, rowsBefore: number): Float64Array => {
    const stored = new Uint8Array(8 * rowCount)
    for (let first = 0; first < rowCount; first += encoder.sliceRows) {
      const count = Math.min(encoder.sliceRows, rowCount - first)
      encoder.encode({ rowCount, columns: [vector] }, first, count, rowsBefore)
      stored.set(new Uint8Array(encoder.bytes.buffer, encoder.regions.rows, 8 * count), 8 * first)
    }
    return new Float64Array(stored.buffer)
  }
}
