// parquet-wasm decodes the pages. It is handed a few column chunks at a time, dressed as a file of their own: its
// streaming reader would hold a whole row group, and dies on a failed read instead of throwing.
import { createRequire } from 'node:module'
import { countNulls, type Vector, wordsOf } from '@unsas/transfer'
import { Converted, withTrailer } from '../format.js'
import { Storage } from '../storage.js'
import { Thrift } from '../thrift.js'
import type { Arena } from './arena.js'
import type { Chunk } from './footer.js'
import type { Leaf } from './schema.js'

const require = createRequire(import.meta.url)
let library: typeof import('parquet-wasm/node') | undefined

export interface Column {
  readonly leaf: Leaf
  readonly chunk: Chunk
}

/** Values as bytes, in Arrow's layout for the stored type. */
export type Stored = Vector & { readonly values: Uint8Array }

const isWideDecimal = ({ field, isUnsigned }: Leaf) => field.type === 'decimal' && !isUnsigned

// INT96 is stored as twelve plain bytes. As itself it would come back in nanoseconds, which end in 2262.
const storageOf = ({ storage }: Leaf) => (storage === Storage.Int96 ? Storage.Fixed : storage)
const fixedLengthOf = ({ storage, fixedLength }: Leaf) =>
  storage === Storage.Int96 ? 12 : storage === Storage.Fixed ? fixedLength : undefined

/** Only the types whose layout we want changed are named. */
function putElement(element: Thrift, leaf: Leaf, name: string): void {
  element.i32(1, storageOf(leaf)).i32(2, fixedLengthOf(leaf)).i32(3, leaf.repetition).binary(4, name)
  if (leaf.field.type === 'string') element.i32(6, Converted.utf8)
  if (isWideDecimal(leaf)) element.i32(6, Converted.decimal).i32(7, leaf.field.scale).i32(8, leaf.field.precision)
}

/** What ends a file that holds the original's bytes from `start` on. */
export function footerFor(columns: readonly Column[], start: number, rowCount: number): Buffer {
  const putChunk = (meta: Thrift, { leaf, chunk }: Column, name: string) => {
    meta.i32(1, storageOf(leaf)).i32s(2, []).binaries(3, [name]).i32(4, chunk.codec).i64(5, rowCount)
    meta
      .i64(6, chunk.plainSize)
      .i64(7, chunk.size)
      .i64(9, chunk.offset - start)
  }
  const group = Thrift.of((rows) => {
    rows.structs(1, columns, (chunk, column, i) => chunk.i64(2, 0).struct(3, (meta) => putChunk(meta, column, `${i}`)))
    rows.i64(2, 0).i64(3, rowCount)
  })
  const footer = Thrift.of((file) => {
    file
      .i32(1, 2)
      .structs(2, [undefined, ...columns], (element, column, i) =>
        column ? putElement(element, column.leaf, `${i - 1}`) : element.binary(4, 'schema').i32(5, columns.length),
      )
    file.i64(3, rowCount).encoded(4, [group])
  })
  return Buffer.concat(withTrailer([footer]))
}

/** The 32-bit words of an ArrowArray of the C data interface, in 32-bit memory. */
const [LENGTH, OFFSET, BUFFERS, CHILDREN] = [0, 4, 10, 11]

const bitsPerValue = (leaf: Leaf) =>
  isWideDecimal(leaf) ? 128 : 8 * (fixedLengthOf(leaf) ?? [1 / 8, 4, 8, 12, 4, 8][leaf.storage]!)

/** Rows of such a file. */
export function decode(
  file: Uint8Array,
  columns: readonly Column[],
  offset: number,
  rowCount: number,
  arena: Arena,
): Stored[] {
  library ??= require('parquet-wasm/node') as typeof import('parquet-wasm/node')
  const stream = library.readParquet(file, { offset, limit: rowCount, batchSize: rowCount }).intoFFI()
  try {
    const memory = Buffer.from(library.wasmMemory().buffer)
    const words = new Uint32Array(memory.buffer)
    const wordAt = (address: number, index: number) => words[(address >>> 2) + index]!
    const copy = (at: number, size: number) => {
      const bytes = arena.take(size)
      memory.copy(bytes, 0, at, at + size)
      return bytes
    }
    if (stream.numArrays() !== 1) throw new RangeError('Too few rows')
    const children = wordAt(stream.arrayAddr(0), CHILDREN)
    return columns.map(({ leaf }, i) => {
      const array = wordAt(children, i)
      if (wordAt(array, LENGTH) !== rowCount || wordAt(array, OFFSET) !== 0) throw new RangeError('Too few rows')
      const bufferAt = (index: number) => wordAt(wordAt(array, BUFFERS), index)
      const validity = bufferAt(0)
        ? copy(bufferAt(0), Math.ceil(rowCount / 8))
        : arena.take(Math.ceil(rowCount / 8)).fill(0xff)
      const nullCount = bufferAt(0) ? countNulls(validity, rowCount) : 0
      if (leaf.storage !== Storage.Bytes || isWideDecimal(leaf))
        return { validity, nullCount, values: copy(bufferAt(1), Math.ceil((rowCount * bitsPerValue(leaf)) / 8)) }
      const offsets = wordsOf(copy(bufferAt(1), 4 * rowCount + 4))
      return { validity, nullCount, offsets, values: copy(bufferAt(2), offsets[rowCount]!) }
    })
  } finally {
    stream.free()
  }
}
