import { SasError } from '@unsas/sas7bdat/adapter'
import { isValid, nullVector, type Vector, valuesIn, widened, wordsOf } from '@unsas/transfer'
import { Storage } from '../storage.js'
import type { Stored } from './decode.js'
import type { Leaf } from './schema.js'

const JULIAN_DAY_OF_1970 = 2440588

function valuesOf(
  { values: bytes, validity }: Stored,
  leaf: Leaf,
  rowCount: number,
  rowsBefore: number,
): ArrayBufferView {
  const { field, storage, isUnsigned, factor } = leaf
  function refuse(row: number, why: string): never {
    const place = { row: rowsBefore + row + 1, column: field.name }
    throw new SasError('BAD_VALUE', `Row ${place.row} of column ${JSON.stringify(field.name)} ${why}.`, place)
  }
  const integers = () => valuesIn({ type: storage === Storage.Int32 ? 'int32' : 'int64' }, bytes)
  if (storage === Storage.Boolean) return new Uint8Array(rowCount).map((_, row) => Number(isValid(bytes, row)))
  if (isUnsigned) return widened(integers(), field.type === 'int64' ? 8 : 16, false)
  if (storage === Storage.Int96) {
    const view = new DataView(bytes.buffer, bytes.byteOffset)
    return new BigInt64Array(rowCount).map((_, row) => {
      if (!isValid(validity, row)) return 0n
      const nanos = view.getBigInt64(12 * row, true)
      if (nanos % 1000n) refuse(row, 'is an INT96 timestamp with nanoseconds. Write it as a timestamp of 64 bits')
      return BigInt(view.getInt32(12 * row + 8, true) - JULIAN_DAY_OF_1970) * 86_400_000_000n + nanos / 1000n
    })
  }
  const isNarrow = storage === Storage.Int32 && (field.type === 'time' || field.type === 'datetime')
  if (!factor && !isNarrow) return bytes
  const counts = valuesIn({ type: 'int64' }, isNarrow ? widened(wordsOf(bytes), 8) : bytes) as BigInt64Array
  return counts.map((count, row) => {
    const micros = count * (factor ?? 1n)
    if (BigInt.asIntN(64, micros) !== micros && isValid(validity, row))
      refuse(row, 'is too large to count in microseconds')
    return micros
  })
}

/** Stored values as their field's. */
export function vectorOf(stored: Stored, leaf: Leaf, rowCount: number, rowsBefore: number): Vector {
  const { field, storage, fixedLength = 0 } = leaf
  if (field.type === 'null') return nullVector(field, rowCount)
  if (storage === Storage.Fixed && field.type === 'bytes')
    return { ...stored, offsets: new Int32Array(rowCount + 1).map((_, row) => row * fixedLength) }
  const { validity, nullCount, offsets } = stored
  return offsets
    ? stored
    : { validity, nullCount, values: valuesIn(field, valuesOf(stored, leaf, rowCount, rowsBefore)) }
}
