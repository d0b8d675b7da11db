import { crc32, inflateSync } from 'node:zlib'
import { type ByteSource, readExactly, SasError } from '@unsas/sas7bdat/io'
import { canHoldTags, isValid, nullVector, type Vector, valuesIn, visitNulls, widened } from '@unsas/transfer'
import { MAGIC } from '../format.js'
import { Storage } from '../storage.js'
import { decode, footerFor } from './decode.js'
import { type Chunk, damaged, structAt } from './footer.js'
import type { Leaf } from './schema.js'

const JULIAN_DAY_OF_1970 = 2440588
/** parquet-wasm has 4 GiB for a chunk and what it decodes to. */
const MOST_CHUNK_BYTES = 2 ** 31 - 2 ** 16

/** Nothing else notices a changed value. */
function checkPages(pages: Uint8Array): void {
  for (let at = 0; at < pages.length; ) {
    const [{ field_3: size, field_4: checksum }, start] = structAt(pages, at)
    if (checksum === undefined) return
    if (!(size >= 0) || (crc32(pages.subarray(start, start + size)) | 0) !== checksum)
      throw new Error('a page fails its checksum')
    at = start + size
  }
}

/** One column of one row group, read from start to end. */
export class ColumnReader {
  readonly #leaf: Leaf
  readonly #file: Uint8Array
  readonly #tags: Uint8Array | undefined
  readonly #rowsBefore: number
  #nullsBefore = 0

  private constructor(leaf: Leaf, file: Uint8Array, tags: Uint8Array | undefined, rowsBefore: number) {
    this.#leaf = leaf
    this.#file = file
    this.#tags = tags
    this.#rowsBefore = rowsBefore
  }

  static async open(
    source: ByteSource,
    leaf: Leaf,
    chunk: Chunk,
    rowCount: number,
    rowsBefore: number,
  ): Promise<ColumnReader> {
    const { offset, size, tagBytes } = chunk
    if (size > MOST_CHUNK_BYTES)
      throw new SasError(
        'UNSUPPORTED',
        `Column ${JSON.stringify(leaf.field.name)} has over 2 GiB in one row group. Write it with smaller ones.`,
      )
    const footer = footerFor(leaf, chunk, rowCount)
    const file = Buffer.allocUnsafe(MAGIC.length + size + Math.max(tagBytes, footer.length))
    const stored = await readExactly(source, file.subarray(MAGIC.length, MAGIC.length + size + tagBytes), offset)
    return ColumnReader.#naming(leaf, () => {
      checkPages(stored.subarray(0, size))
      const hasTags = tagBytes > 0 && canHoldTags(leaf.field)
      const tags = hasTags ? inflateSync(stored.subarray(size), { maxOutputLength: rowCount }) : undefined
      if (tags && tags.length !== chunk.nullCount) throw new Error('its special missing values do not match its nulls')
      file.set(MAGIC)
      file.set(footer, MAGIC.length + size)
      return new ColumnReader(leaf, file.subarray(0, MAGIC.length + size + footer.length), tags, rowsBefore)
    })
  }

  static #naming<Result>({ field: { name } }: Leaf, work: () => Result): Result {
    try {
      return work()
    } catch (cause) {
      if (cause instanceof SasError) throw cause
      // The library's own words can quote a value.
      const why =
        cause instanceof Error && /^(it|a page)/.test(cause.message) ? cause.message : 'a page does not decode'
      throw damaged(`in column ${JSON.stringify(name)}, ${why}`, { column: name, cause })
    }
  }

  #refuse(row: number, why: string): never {
    const place = { row: this.#rowsBefore + row + 1, column: this.#leaf.field.name }
    throw new SasError('BAD_VALUE', `Row ${place.row} of column ${JSON.stringify(place.column)} ${why}.`, place)
  }

  #valuesOf({ values: bytes, validity }: ReturnType<typeof decode>, offset: number, rowCount: number): ArrayBufferView {
    const { field, storage, isUnsigned, factor } = this.#leaf
    if (storage === Storage.Boolean) return new Uint8Array(rowCount).map((_, row) => Number(isValid(bytes, row)))
    if (isUnsigned)
      return widened(
        valuesIn({ type: storage === Storage.Int32 ? 'int32' : 'int64' }, bytes),
        field.type === 'int64' ? 8 : 16,
        false,
      )
    if (storage === Storage.Int96) {
      const view = new DataView(bytes.buffer)
      return new BigInt64Array(rowCount).map((_, row) => {
        if (!isValid(validity, row)) return 0n
        const nanos = view.getBigInt64(12 * row, true)
        if (nanos % 1000n)
          this.#refuse(offset + row, 'is an INT96 timestamp with nanoseconds. Write it as a timestamp of 64 bits')
        return BigInt(view.getInt32(12 * row + 8, true) - JULIAN_DAY_OF_1970) * 86_400_000_000n + nanos / 1000n
      })
    }
    const isNarrow = storage === Storage.Int32 && (field.type === 'time' || field.type === 'datetime')
    if (!factor && !isNarrow) return bytes
    const counts = new BigInt64Array((isNarrow ? widened(new Int32Array(bytes.buffer), 8) : bytes).buffer)
    return counts.map((count, row) => {
      const micros = count * (factor ?? 1n)
      if (BigInt.asIntN(64, micros) !== micros && isValid(validity, row))
        this.#refuse(offset + row, 'is too large to count in microseconds')
      return micros
    })
  }

  #decode(offset: number, rowCount: number) {
    return ColumnReader.#naming(this.#leaf, () => decode(this.#file, this.#leaf, offset, rowCount))
  }

  /** Passes over the first rows. */
  skip(rowCount: number): void {
    if (this.#tags && rowCount) this.#nullsBefore = this.#decode(0, rowCount).nullCount
  }

  read(offset: number, rowCount: number): Vector {
    const { field, storage, fixedLength = 0 } = this.#leaf
    if (field.type === 'null') return nullVector(field, rowCount)
    const stored = this.#decode(offset, rowCount)
    if (storage === Storage.Fixed && field.type === 'bytes')
      return { ...stored, offsets: new Int32Array(rowCount + 1).map((_, row) => row * fixedLength) }
    if (stored.offsets) return stored
    const vector = { ...stored, values: valuesIn(field, this.#valuesOf(stored, offset, rowCount)), tagCount: 0 }
    if (!this.#tags) return vector
    visitNulls(vector, field, () => {
      const letter = this.#tags![this.#nullsBefore++]!
      if (letter) vector.tagCount++
      return letter
    })
    return vector
  }
}
