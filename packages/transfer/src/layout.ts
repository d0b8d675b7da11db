// A batch as one block of bytes, for a kernel's memory or a file: a record for each column, then the columns' buffers.
import { padded } from '@unsas/arrow/ipc'
import { type Batch, copyInto, type Vector, valuesIn } from './batch.js'
import type { Field } from './schema.js'

/** A record's 32-bit words. The first three are addresses. */
export const RECORD = { validity: 0, offsets: 1, values: 2, valueBytes: 3, nullCount: 4, tagCount: 5, words: 6 }

const sizeOf = ({ validity, offsets, values }: Vector) =>
  4 * RECORD.words + padded(validity.length) + padded(offsets?.byteLength ?? 0) + padded(values.byteLength)

export const laidOutSize = ({ columns }: Batch): number => columns.reduce((sum, vector) => sum + sizeOf(vector), 0)

/** `at` is a multiple of 8. */
export function layOut({ columns }: Batch, buffer: ArrayBufferLike, at: number): void {
  const bytes = Buffer.from(buffer)
  const records = new Uint32Array(buffer, at, RECORD.words * columns.length)
  let next = at + records.byteLength
  function put(view: ArrayBufferView): number {
    copyInto(bytes, next, view)
    next += padded(view.byteLength)
    return next - padded(view.byteLength)
  }
  columns.forEach(({ validity, offsets, values, nullCount, tagCount = 0 }, i) => {
    const record = RECORD.words * i
    records[record + RECORD.validity] = put(validity)
    records[record + RECORD.offsets] = offsets ? put(offsets) : 0
    records[record + RECORD.values] = put(values)
    records[record + RECORD.valueBytes] = values.byteLength
    records[record + RECORD.nullCount] = nullCount
    records[record + RECORD.tagCount] = tagCount
  })
}

/** Views one column of a batch that was laid out at `at`. */
export function vectorAt(
  buffer: ArrayBufferLike,
  at: number,
  position: number,
  field: Field,
  rowCount: number,
): Vector {
  const record = new Uint32Array(buffer, at + 4 * RECORD.words * position, RECORD.words)
  const offsets = record[RECORD.offsets]
  return {
    validity: new Uint8Array(buffer, record[RECORD.validity], Math.ceil(rowCount / 8)),
    offsets: offsets ? new Int32Array(buffer, offsets, rowCount + 1) : undefined,
    values: valuesIn(field, new Uint8Array(buffer, record[RECORD.values], record[RECORD.valueBytes])),
    nullCount: record[RECORD.nullCount]!,
    tagCount: record[RECORD.tagCount],
  }
}
