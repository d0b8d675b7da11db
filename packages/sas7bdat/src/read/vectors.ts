import type { Batch, Vector } from '../dataset.js'
import { VectorField } from '../kernel/abi.js'
import type { Request } from './plan.js'

/** A batch as the kernel laid it out. */
export interface LaidOut {
  readonly buffer: ArrayBufferLike
  readonly start: number
  readonly rowCount: number
  readonly columns: Request['columns']
}

const fieldsOf = ({ buffer, start, columns }: LaidOut) =>
  new Uint32Array(buffer, start, columns.length * VectorField.Count)

export function replacedIn(batch: LaidOut): number {
  const fields = fieldsOf(batch)
  return batch.columns.reduce((sum, _, i) => sum + fields[i * VectorField.Count + VectorField.ReplacedCount]!, 0)
}

export function batchOf(laidOut: LaidOut): Batch {
  const { buffer, start, rowCount } = laidOut
  const fields = fieldsOf(laidOut)
  const columns = laidOut.columns.map(({ name, valueType: type }, i): Vector => {
    const record = i * VectorField.Count
    const validity = new Uint8Array(buffer, start + fields[record + VectorField.Validity]!, (rowCount + 7) >>> 3)
    const nullCount = fields[record + VectorField.NullCount]!
    const at = start + fields[record + VectorField.Values]!
    if (type === 'string' || type === 'bytes') {
      const values = new Uint8Array(
        buffer,
        start + fields[record + VectorField.Data]!,
        fields[record + VectorField.DataLength],
      )
      const offsets = new Int32Array(buffer, at, rowCount + 1)
      return {
        name,
        type,
        values,
        offsets,
        validity,
        nullCount,
        replacedCount: fields[record + VectorField.ReplacedCount]!,
      }
    }
    const tagCount = fields[record + VectorField.TagCount]!
    if (type === 'number')
      return { name, type, values: new Float64Array(buffer, at, rowCount), validity, nullCount, tagCount }
    if (type === 'date')
      return { name, type, values: new Int32Array(buffer, at, rowCount), validity, nullCount, tagCount }
    return { name, type, values: new BigInt64Array(buffer, at, rowCount), validity, nullCount, tagCount }
  })
  return { rowCount, columns }
}
