// parquet-wasm decodes the pages. It is handed one column chunk at a time, dressed as a file of its own: its streaming
// reader would hold a whole row group, and dies on a failed read instead of throwing.
import { createRequire } from 'node:module'
import { allValid, countNulls, type Vector } from '@unsas/transfer'
import { Converted, MAGIC, withTrailer } from '../format.js'
import { Storage } from '../storage.js'
import { Thrift } from '../thrift.js'
import type { Chunk } from './footer.js'
import type { Leaf } from './schema.js'

const require = createRequire(import.meta.url)
let library: typeof import('parquet-wasm/node') | undefined

const isWideDecimal = ({ field, isUnsigned }: Leaf) => field.type === 'decimal' && !isUnsigned

/** The footer for a chunk that follows the magic number. It names only the types whose layout we want changed. */
export function footerFor(leaf: Leaf, { codec, size, plainSize }: Chunk, rowCount: number): Buffer {
  // INT96 is stored as twelve plain bytes, and would come back as nanoseconds, which end in 2262.
  const [storage, length] = leaf.storage === Storage.Int96 ? [Storage.Fixed, 12] : [leaf.storage, leaf.fixedLength]
  const element = Thrift.of((column) => {
    column
      .i32(1, storage)
      .i32(2, storage === Storage.Fixed ? length : undefined)
      .i32(3, leaf.repetition)
      .binary(4, 'c')
    if (leaf.field.type === 'string') column.i32(6, Converted.utf8)
    if (isWideDecimal(leaf)) column.i32(6, Converted.decimal).i32(7, leaf.field.scale).i32(8, leaf.field.precision)
  })
  const putChunk = (meta: Thrift) =>
    meta
      .i32(1, storage)
      .i32s(2, [])
      .binaries(3, ['c'])
      .i32(4, codec)
      .i64(5, rowCount)
      .i64(6, plainSize)
      .i64(7, size)
      .i64(9, MAGIC.length)
  const chunk = Thrift.of((column) => column.i64(2, 0).struct(3, putChunk))
  const group = Thrift.of((rows) => rows.encoded(1, [chunk]).i64(2, plainSize).i64(3, rowCount))
  const root = Thrift.of((schema) => schema.binary(4, 'schema').i32(5, 1))
  return withTrailer(
    Thrift.of((file) => file.i32(1, 2).encoded(2, [root, element]).i64(3, rowCount).encoded(4, [group])),
  )
}

/** The 32-bit words of an ArrowArray of the C data interface, in 32-bit memory. */
const [LENGTH, OFFSET, BUFFERS, CHILDREN] = [0, 4, 10, 11]

function bitsPerValue(leaf: Leaf): number {
  if (isWideDecimal(leaf)) return 128
  return leaf.storage === Storage.Fixed ? 8 * leaf.fixedLength! : [1, 32, 64, 96, 32, 64][leaf.storage]!
}

/** Rows of such a file, with their values as bytes in Arrow's layout for the stored type. */
export function decode(
  file: Uint8Array,
  leaf: Leaf,
  offset: number,
  rowCount: number,
): Vector & { values: Uint8Array } {
  library ??= require('parquet-wasm/node') as typeof import('parquet-wasm/node')
  const stream = library.readParquet(file, { offset, limit: rowCount, batchSize: rowCount }).intoFFI()
  try {
    const { buffer } = library.wasmMemory()
    const wordsAt = (at: number, count: number) => new Uint32Array(buffer, at >>> 0, count)
    const copy = (at: number, size: number) => new Uint8Array(buffer.slice(at, at + size))
    if (stream.numArrays() !== 1) throw new Error('it has fewer rows than it should')
    const array = wordsAt(wordsAt(wordsAt(stream.arrayAddr(0), 12)[CHILDREN]!, 1)[0]!, 12)
    if (array[LENGTH] !== rowCount || array[OFFSET] !== 0) throw new Error('it has fewer rows than it should')
    const [validityAt = 0, first = 0, second = 0] = wordsAt(array[BUFFERS]!, 3)
    const validity = validityAt ? copy(validityAt, Math.ceil(rowCount / 8)) : allValid(rowCount)
    const nulls = { validity, nullCount: validityAt ? countNulls(validity, rowCount) : 0 }
    if (leaf.storage !== Storage.Bytes || isWideDecimal(leaf))
      return { ...nulls, values: copy(first, Math.ceil((rowCount * bitsPerValue(leaf)) / 8)) }
    const offsets = new Int32Array(copy(first, 4 * rowCount + 4).buffer)
    return { ...nulls, offsets, values: copy(second, offsets[rowCount]!) }
  } finally {
    stream.free()
  }
}
