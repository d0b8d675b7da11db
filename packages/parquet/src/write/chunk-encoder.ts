// One column of a row group, from batches to compressed pages. Every thread runs this.
import { constants, crc32, deflateSync } from 'node:zlib'
import { TAG_HIGH, TAG_LOW } from '@unsas/sas7bdat/adapter'
import { copyInto, RECORD } from '@unsas/transfer'
import { Encoding, PageType } from '../format.js'
import { Storage } from '../storage.js'
import { Thrift } from '../thrift.js'
import { compressorFor } from './codecs.js'
import {
  Bounds,
  Counter,
  type Job,
  type Kernel,
  MOST_ENTRIES,
  PAGE_BYTES,
  PAGE_ROWS,
  Result,
  scratchAt,
} from './job.js'
import { lowerBound, upperBound } from './text-bounds.js'

/** Bytes for each gathered value. For text that is a span. */
const WIDTHS = [1, 4, 8, 12, 4, 8, 8, 16]
/** If nearly all of so many values differ, a dictionary would not pay. */
const TRIAL_VALUES = 4096
const MOST_DISTINCT_SHARE = 0.95
const NO_BYTES = Buffer.alloc(0)

const bitWidthFor = (entries: number) => Math.max(1, 32 - Math.clz32(entries - 1))

class ChunkEncoder {
  readonly #kernel: Kernel
  readonly #bytes: Buffer
  readonly #words: Uint32Array
  readonly #job: Job
  readonly #at: ReturnType<typeof scratchAt>
  readonly #compress: ReturnType<typeof compressorFor>
  // Of the column under way.
  #storage = Storage.Double
  #width = 8
  #pieces: Uint8Array[] = []
  #pageBytes = 0
  #plainBytes = 0

  constructor(kernel: Kernel, memory: WebAssembly.Memory, job: Job, scratch: number) {
    this.#kernel = kernel
    this.#bytes = Buffer.from(memory.buffer)
    this.#words = new Uint32Array(memory.buffer)
    this.#job = job
    this.#at = scratchAt(scratch, job)
    this.#compress = compressorFor(job.compression)
  }

  /** Fills `levels`, `values` and, if any null has a tag, `tags`. */
  #gather(column: number): { validCount: number; hasTags: boolean } {
    const { slices, strides } = this.#job
    const [kernel, words, width, stride] = [this.#kernel, this.#words, this.#width, strides[column]!]
    const recordOf = (records: number) => records / 4 + RECORD.words * column
    const hasTags = slices.some(({ records }) => words[recordOf(records) + RECORD.tagCount])
    let rows = 0
    let validCount = 0
    for (const { records, first, count } of slices) {
      const record = recordOf(records)
      const validity = words[record + RECORD.validity]!
      const values = words[record + RECORD.values]!
      const out = this.#at.values + width * validCount
      const valid = kernel.copyBits(validity, first, count, this.#at.levels, rows)
      if (this.#storage === Storage.Bytes)
        kernel.compactSpans(validity, first, count, words[record + RECORD.offsets]!, values, out)
      else kernel.compact(validity, first, count, values, stride, width, out)
      if (hasTags)
        kernel.gatherTags(validity, first, count, values, stride, TAG_HIGH, TAG_LOW, this.#at.tags + rows - validCount)
      rows += count
      validCount += valid
    }
    return { validCount, hasTags }
  }

  #plainSize(values: number, count: number): number {
    return this.#storage === Storage.Bytes ? this.#kernel.spanBytes(values, count) >>> 0 : count * this.#width
  }

  #putPlain(out: number, values: number, count: number): number {
    if (this.#storage === Storage.Bytes) return this.#kernel.putSpans(out, values, count) >>> 0
    if (this.#storage === Storage.Boolean) return this.#kernel.putBooleans(out, values, count) >>> 0
    if (this.#storage === Storage.Fixed) return this.#kernel.putDecimals(out, values, count) >>> 0
    return out + this.#bytes.copy(this.#bytes, out, values, values + count * this.#width)
  }

  /** Fills `entries` and `indices`, and gives the number of entries. 0 means that plain values are smaller. */
  #index(count: number): number {
    if (count === 0 || this.#storage === Storage.Boolean || this.#storage === Storage.Fixed) return 0
    const { values, table, entries, keys, indices } = this.#at
    const isText = this.#storage === Storage.Bytes
    const index = isText ? this.#kernel.indexSpans : this.#kernel.indexValues
    const limit = Math.min(MOST_ENTRIES, count)
    const tableBits = Math.min(17, bitWidthFor(limit) + 2)
    this.#kernel.clearTable(table, tableBits)
    const tried = Math.min(count, TRIAL_VALUES)
    let size = index(isText ? keys : this.#width, values, 0, tried, table, tableBits, entries, 0, limit, indices)
    if (size < 0 || size > MOST_DISTINCT_SHARE * tried) return 0
    size = index(isText ? keys : this.#width, values, tried, count, table, tableBits, entries, size, limit, indices)
    if (size < 0) return 0
    const entryBytes = this.#plainSize(entries, size)
    const indexBytes = (count * bitWidthFor(size)) / 8
    // No text takes less than its length's 4 bytes, and measuring them all takes a pass.
    const pays = entryBytes + indexBytes < 4 * count || entryBytes + indexBytes < this.#plainSize(values, count)
    return pays && entryBytes <= PAGE_BYTES ? size : 0
  }

  #addPage(type: number, end: number, count: number, encoding: number): void {
    const plain = this.#bytes.subarray(this.#at.page, end)
    const packed = this.#compress(plain)
    const header = Thrift.of((page) => {
      page
        .i32(1, type)
        .i32(2, plain.length)
        .i32(3, packed.length)
        .i32(4, crc32(packed) | 0)
      if (type === PageType.dictionary) page.struct(7, (dictionary) => dictionary.i32(1, count).i32(2, encoding))
      else page.struct(5, (data) => data.i32(1, count).i32(2, encoding).i32(3, Encoding.rle).i32(4, Encoding.rle))
    })
    this.#pieces.push(header, packed)
    this.#pageBytes += header.length + packed.length
    this.#plainBytes += header.length + plain.length
  }

  #addDataPages(entries: number): void {
    const { levels, pageLevels, page, values, indices } = this.#at
    const { rowCount } = this.#job
    for (let row = 0, done = 0; row < rowCount; ) {
      const first = values + this.#width * done
      let rows = Math.min(PAGE_ROWS, rowCount - row)
      let valid = this.#kernel.copyBits(levels, row, rows, pageLevels, 0)
      while (!entries && rows > 1) {
        const size = this.#plainSize(first, valid)
        if (size <= PAGE_BYTES) break
        rows = Math.max(1, Math.floor((0.9 * rows * PAGE_BYTES) / size))
        valid = this.#kernel.copyBits(levels, row, rows, pageLevels, 0)
      }
      const start = this.#kernel.putLevels(page + 4, pageLevels, rows, valid) >>> 0
      this.#words[page / 4] = start - page - 4
      const end = entries
        ? this.#kernel.putIndices(start, indices + 2 * done, valid, bitWidthFor(entries)) >>> 0
        : this.#putPlain(start, first, valid)
      this.#addPage(PageType.data, end, rows, entries ? Encoding.dictionary : Encoding.plain)
      row += rows
      done += valid
    }
  }

  #boundsOf(values: number, count: number, isUtf8: boolean): [flags: number, least: Buffer, most: Buffer] {
    const { bounds } = this.#at
    if (count === 0 || !this.#kernel.findBounds(this.#storage, values, count, bounds)) return [0, NO_BYTES, NO_BYTES]
    const [least, most] = [bounds, bounds + this.#width].map((at) => {
      if (this.#storage !== Storage.Bytes) return this.#bytes.subarray(at, at + this.#width)
      return this.#bytes.subarray(this.#words[at / 4], this.#words[at / 4]! + this.#words[at / 4 + 1]!)
    }) as [Buffer, Buffer]
    if (this.#storage === Storage.Fixed) return [Bounds.least | Bounds.most, least.reverse(), most.reverse()]
    const [lower, upper] = [lowerBound(least, isUtf8), upperBound(most, isUtf8)]
    const cuts = (lower.length < least.length ? Bounds.leastIsCut : 0) | (upper === most ? 0 : Bounds.mostIsCut)
    return upper ? [Bounds.least | Bounds.most | cuts, lower, upper] : [0, NO_BYTES, NO_BYTES]
  }

  encode(column: number): void {
    const { storages, isUtf8, rowCount, output, outputSize, counters, results } = this.#job
    const at = this.#at
    this.#storage = storages[column]!
    this.#width = WIDTHS[this.#storage]!
    this.#pieces = []
    this.#pageBytes = this.#plainBytes = 0

    const { validCount, hasTags } = this.#gather(column)
    const entries = this.#index(validCount)
    if (entries)
      this.#addPage(PageType.dictionary, this.#putPlain(at.page, at.entries, entries), entries, Encoding.plain)
    const dictionaryBytes = this.#pageBytes
    this.#addDataPages(entries)
    const letters = this.#bytes.subarray(at.tags, at.tags + rowCount - validCount)
    const tags = hasTags && letters.some(Boolean) ? deflateSync(letters, { strategy: constants.Z_RLE }) : NO_BYTES
    const [flags, least, most] = this.#boundsOf(
      entries ? at.entries : at.values,
      entries || validCount,
      isUtf8[column] === 1,
    )

    const size = this.#pageBytes + tags.length + least.length + most.length
    let next = output + Atomics.add(counters, Counter.used, size)
    if (next + size > output + outputSize) throw new RangeError('A row group outgrew the room for it.')
    const result = results.subarray(Result.count * column)
    result[Result.at] = next
    result[Result.pageBytes] = this.#pageBytes
    result[Result.tagBytes] = tags.length
    result[Result.leastBytes] = least.length
    result[Result.mostBytes] = most.length
    result[Result.bounds] = flags
    result[Result.plainBytes] = this.#plainBytes
    result[Result.dictionaryBytes] = dictionaryBytes
    result[Result.nullCount] = rowCount - validCount
    for (const piece of [...this.#pieces, tags, least, most]) {
      copyInto(this.#bytes, next, piece)
      next += piece.length
    }
  }
}

/** Encodes columns until none is left to claim. True if it finished the job's last. */
export function encodeColumns(kernel: Kernel, memory: WebAssembly.Memory, job: Job, scratch: number): boolean {
  const { counters, storages } = job
  let encoder: ChunkEncoder | undefined
  let isLast = false
  for (let column = Atomics.add(counters, Counter.claimed, 1); column < storages.length; ) {
    encoder ??= new ChunkEncoder(kernel, memory, job, scratch)
    encoder.encode(column)
    isLast = Atomics.add(counters, Counter.finished, 1) === storages.length - 1
    column = Atomics.add(counters, Counter.claimed, 1)
  }
  return isLast
}
