import { SasError, type TextVector } from '@unsas/sas7bdat'
import { bitAt, type Chunk, type Converter, wordsOf } from './chunk.js'

type TextType = TextVector['type']
type Nulls = Pick<Chunk, 'name' | 'validity' | 'nullCount'>

function textVector(
  { name, validity, nullCount }: Nulls,
  type: TextType,
  offsets: Int32Array,
  values: Uint8Array,
): TextVector {
  return { name, type, offsets, values, validity, nullCount, replacedCount: 0 }
}

function checkedSize(size: number, column: string): number {
  if (size < 2 ** 31) return size
  throw new SasError(
    'BAD_VALUE',
    `Column ${JSON.stringify(column)} has values far past SAS's limit of 32767 bytes. Split or shorten them.`,
    { column },
  )
}

/** Where one row's bytes are. `locate` fills it in, to spare an object for each row. */
export interface Span {
  bytes: Uint8Array
  start: number
  length: number
}

/** Copies values that lie scattered. Nulls are not located. */
export function gathered(
  nulls: Nulls,
  type: TextType,
  rowCount: number,
  locate: (row: number, span: Span) => void,
): TextVector {
  const span = { bytes: new Uint8Array(), start: 0, length: 0 }
  const offsets = new Int32Array(rowCount + 1)
  let size = 0
  for (let row = 0; row < rowCount; row++) {
    span.length = 0
    if (bitAt(nulls.validity, row)) locate(row, span)
    size += span.length
    offsets[row + 1] = size
  }
  const values = new Uint8Array(checkedSize(size, nulls.name))
  for (let row = 0; row < rowCount; row++) {
    const at = offsets[row]!
    if (offsets[row + 1] === at) continue
    locate(row, span)
    const { bytes, start, length } = span
    if (length > 64) values.set(bytes.subarray(start, start + length), at)
    else for (let i = 0; i < length; i++) values[at + i] = bytes[start + i]!
  }
  return textVector(nulls, type, offsets, values)
}

/** Plain and large strings. Their bytes are not copied. */
export function contiguous(valueType: TextType): Converter {
  return {
    valueType,
    convert(chunk) {
      const stored: Int32Array | BigInt64Array = chunk.data.valueOffsets
      const start = Number(stored[0])
      const values = chunk.data.values.subarray(start, Number(stored[chunk.length]))
      checkedSize(values.length, chunk.name)
      if (start === 0 && stored instanceof Int32Array)
        return textVector(chunk, valueType, stored.subarray(0, chunk.length + 1), values)
      // The low halves are enough, as the difference fits in one.
      const step = stored.BYTES_PER_ELEMENT / 4
      const words = new Int32Array(stored.buffer, stored.byteOffset)
      const offsets = new Int32Array(chunk.length + 1)
      for (let row = 0; row < offsets.length; row++) offsets[row] = words[step * row]! - words[0]!
      return textVector(chunk, valueType, offsets, values)
    },
  }
}

/** A view is 16 bytes: the length, then up to 12 bytes of the value, or its start and where the whole is. */
export function views(valueType: TextType): Converter {
  return {
    valueType,
    convert(chunk) {
      const words = wordsOf(chunk)
      const { values, variadicBuffers } = chunk.data
      return gathered(chunk, valueType, chunk.length, (row, span) => {
        span.length = words[4 * row]!
        span.bytes = span.length <= 12 ? values : variadicBuffers[words[4 * row + 2]!]
        span.start = span.length <= 12 ? 16 * row + 4 : words[4 * row + 3]!
      })
    },
  }
}

export function fixedWidth({ byteWidth }: { byteWidth: number }): Converter {
  return {
    valueType: 'bytes',
    convert(chunk) {
      const values = chunk.data.values.subarray(0, checkedSize(chunk.length * byteWidth, chunk.name))
      return textVector(
        chunk,
        'bytes',
        Int32Array.from({ length: chunk.length + 1 }, (_, row) => row * byteWidth),
        values,
      )
    },
  }
}
