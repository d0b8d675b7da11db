// A chunk of an Arrow column, as the converters see it.
import type { ValueType, Vector } from '@unsas/sas7bdat'
import { type Data, Type } from 'apache-arrow'

/** Says that SAS cannot hold a row's value. It returns only for a dictionary's entries, which may never be used. */
export type Refuse = (row: number, why: string) => void

export interface Chunk {
  readonly name: string
  readonly data: Data
  readonly length: number
  /** Starts at the chunk's first row, and is never left out. */
  readonly validity: Uint8Array
  readonly nullCount: number
  /** Ignores rows that are null, since anything may lie under those. */
  readonly refuse: Refuse
}

export interface Converter {
  readonly valueType: ValueType
  /** For a field that brings no format. */
  readonly format?: string
  convert(chunk: Chunk): Vector
}

export const bitAt = (bits: Uint8Array, index: number): number => (bits[index >>> 3]! >> (index & 7)) & 1

/** A slice keeps its parent's bits, at an offset. */
function validityOf({ nullBitmap, offset, length }: Data, nullCount: number): Uint8Array {
  const size = Math.ceil(length / 8)
  if (nullCount === 0 || nullCount === length) return new Uint8Array(size).fill(nullCount ? 0 : 0xff)
  const bytes = nullBitmap.subarray(offset >>> 3)
  const shift = offset & 7
  return shift ? bytes.slice(0, size).map((byte, i) => (byte | (bytes[i + 1]! << 8)) >> shift) : bytes.subarray(0, size)
}

export function chunkOf(name: string, data: Data, refuse: Refuse): Chunk {
  // A slice of the Null type does not know its count.
  const nullCount = data.typeId === Type.Null ? data.length : data.nullCount
  const validity = validityOf(data, nullCount)
  return {
    name,
    data,
    length: data.length,
    validity,
    nullCount,
    refuse: (row, why) => bitAt(validity, row) && refuse(row, why),
  }
}

/** The values as 32-bit words, whatever array this version of Arrow keeps them in. */
export function wordsOf({ data: { values } }: Pick<Chunk, 'data'>): Int32Array {
  return new Int32Array(values.buffer, values.byteOffset, values.byteLength >>> 2)
}

export function fixedVector(
  { name, validity, nullCount }: Pick<Chunk, 'name' | 'validity' | 'nullCount'>,
  type: ValueType,
  values: ArrayBufferView,
): Vector {
  return { name, type, values, validity, nullCount, tagCount: 0 } as Vector
}
