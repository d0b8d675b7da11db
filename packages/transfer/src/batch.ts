import { ARRAYS, type DataType, type Field, isText, widthOf } from './schema.js'

export type Values = Float64Array | Float32Array | Int32Array | BigInt64Array | Uint8Array

/** One column of a batch. Its arrays are as long as its rows, and no longer. A Dataset's vectors are of this kind. */
export interface Vector {
  readonly values: Values
  /** Of text: row i is `values` from `offsets[i]` up to `offsets[i + 1]`. They start at 0. */
  readonly offsets?: Int32Array
  /** A bit a row, lowest first: 1 for a value, 0 for null. */
  readonly validity: Uint8Array
  readonly nullCount: number
  /** How many of the nulls hold a special missing value's tag in their slot. */
  readonly tagCount?: number
}

export interface Batch {
  readonly rowCount: number
  readonly columns: readonly Vector[]
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength)

/** To or from shared memory, `set` goes a word or a byte at a time. `fill` is the one way to a plain memcpy. */
export function copyInto(target: Buffer, at: number, view: ArrayBufferView): void {
  if (view.byteLength > 256) target.fill(view as Uint8Array, at, at + view.byteLength)
  else target.set(bytesOf(view), at)
}

export const wordsOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Int32Array =>
  new Int32Array(buffer, byteOffset, byteLength >>> 2)

export const isValid = (validity: Uint8Array, row: number): boolean => (validity[row >>> 3]! & (1 << (row & 7))) !== 0

/** Views bytes as a type's array. */
export function valuesIn({ type }: DataType, { buffer, byteOffset, byteLength }: ArrayBufferView): Values {
  const Type = ARRAYS[type]
  return new Type(buffer as ArrayBuffer, byteOffset, byteLength / Type.BYTES_PER_ELEMENT)
}

export const newValues = (type: DataType, rowCount: number): Values =>
  valuesIn(type, new Uint8Array(rowCount * widthOf(type)))

export const allValid = (rowCount: number): Uint8Array => new Uint8Array(Math.ceil(rowCount / 8)).fill(0xff)

export function nullVector(type: DataType, rowCount: number): Vector {
  const nulls = { validity: new Uint8Array(Math.ceil(rowCount / 8)), nullCount: rowCount }
  if (isText(type)) return { ...nulls, values: new Uint8Array(), offsets: new Int32Array(rowCount + 1) }
  return { ...nulls, values: newValues(type, rowCount) }
}

export function textVector(texts: readonly (string | null)[]): Vector {
  const validity = new Uint8Array(Math.ceil(texts.length / 8))
  const offsets = new Int32Array(texts.length + 1)
  let nullCount = 0
  texts.forEach((text, row) => {
    offsets[row + 1] = offsets[row]! + Buffer.byteLength(text ?? '')
    if (text === null) nullCount++
    else validity[row >>> 3]! |= 1 << (row & 7)
  })
  return { values: new TextEncoder().encode(texts.join('')), offsets, validity, nullCount }
}

export function countNulls(validity: Uint8Array, rowCount: number): number {
  let valid = 0
  for (let i = 0; 8 * i < rowCount; i++) {
    const bits = validity[i]! & (0xff >>> Math.max(0, 8 * i + 8 - rowCount))
    valid += bits === 0xff ? 8 : Math.imul((Math.imul(bits, 0x08040201) >>> 3) & 0x11111111, 0x11111111) >>> 28
  }
  return rowCount - valid
}

/** Integers of up to 64 bits as 64 or 128, with their sign unless they have none. */
export function widened(narrow: ArrayBufferView & { length: number }, size: 8 | 16, isSigned = true): Int32Array {
  const words = wordsOf(narrow)
  const [from, to] = [words.length / narrow.length, size / 4]
  const wide = new Int32Array(narrow.length * to)
  for (let row = 0; row < narrow.length; row++) {
    const sign = isSigned ? words[row * from + from - 1]! >> 31 : 0
    for (let i = 0; i < to; i++) wide[row * to + i] = i < from ? words[row * from + i]! : sign
  }
  return wide
}

export const byteLengthOf = ({ columns }: Batch): number =>
  columns.reduce((sum, { values, offsets }) => sum + values.byteLength + (offsets?.byteLength ?? 0), 0)

/** A batch that stays valid. */
export function kept({ rowCount, columns }: Batch, fields: readonly Field[]): Batch {
  const copyOf = ({ values, offsets, validity, nullCount, tagCount }: Vector, i: number): Vector => ({
    values: valuesIn(fields[i]!, bytesOf(values).slice()),
    offsets: offsets?.slice(),
    validity: bytesOf(validity).slice(),
    nullCount,
    tagCount,
  })
  return { rowCount, columns: columns.map(copyOf) }
}
