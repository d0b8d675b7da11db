// What the threads that encode a row group share. Addresses are in their common memory.
import type { Storage } from '../storage.js'

export type Compression = 'snappy' | 'zstd' | 'none'

/** Rows of a batch that is laid out in the memory. */
export interface Slice {
  readonly records: number
  readonly first: number
  readonly count: number
}

export interface Job {
  readonly compression: Compression
  /** For each column: its Storage, its bytes a value in a batch, and whether it is UTF-8. */
  readonly storages: Uint8Array
  readonly strides: Uint8Array
  readonly isUtf8: Uint8Array
  readonly slices: readonly Slice[]
  readonly rowCount: number
  /** The longest text, at most. */
  readonly longest: number
  /** Room for the encoded chunks, in whatever order they are finished. */
  readonly output: number
  readonly outputSize: number
  /** A Counter each. */
  readonly counters: Int32Array
  /** For each column, a Result each. */
  readonly results: Uint32Array
}

export const Counter = { claimed: 0, finished: 1, used: 2, count: 3 }

/** A chunk in the output is its pages, its tags, its least value and its greatest. */
export const Result = {
  at: 0,
  pageBytes: 1,
  tagBytes: 2,
  leastBytes: 3,
  mostBytes: 4,
  bounds: 5,
  plainBytes: 6,
  dictionaryBytes: 7,
  nullCount: 8,
  count: 9,
}

/** Bits of Result.bounds. */
export const Bounds = { least: 1, most: 2, leastIsCut: 4, mostIsCut: 8 }

export interface Kernel {
  copyBits(from: number, fromBit: number, count: number, to: number, toBit: number): number
  compact(
    validity: number,
    first: number,
    count: number,
    values: number,
    stride: number,
    width: number,
    out: number,
  ): void
  compactSpans(validity: number, first: number, count: number, offsets: number, bytes: number, out: number): void
  gatherTags(
    validity: number,
    first: number,
    count: number,
    values: number,
    stride: number,
    high: number,
    low: number,
    out: number,
  ): void
  clearTable(table: number, tableBits: number): void
  indexValues: Indexer
  indexSpans: Indexer
  findBounds(storage: Storage, values: number, count: number, out: number): number
  putLevels(out: number, bitmap: number, count: number, validCount: number): number
  putIndices(out: number, indices: number, count: number, width: number): number
  putSpans(out: number, spans: number, count: number): number
  putBooleans(out: number, values: number, count: number): number
  putDecimals(out: number, values: number, count: number): number
  spanBytes(spans: number, count: number): number
}

type Indexer = (
  widthOrKeys: number,
  values: number,
  from: number,
  to: number,
  table: number,
  tableBits: number,
  entries: number,
  size: number,
  limit: number,
  indices: number,
) => number

export const PAGE_BYTES = 2 ** 20
export const PAGE_ROWS = 2 ** 16
export const MOST_ENTRIES = 2 ** 16 - 1

/** One thread's working regions, from `at` on. Only what a column needs is ever touched. */
export function scratchAt(at: number, { rowCount, longest }: Pick<Job, 'rowCount' | 'longest'>) {
  let end = at
  const take = (size: number) => {
    end += 64 * Math.ceil(size / 64 + 1)
    return end - 64 * Math.ceil(size / 64 + 1)
  }
  return {
    bounds: take(32),
    levels: take(rowCount / 8),
    pageLevels: take(PAGE_ROWS / 8),
    table: take(2 ** 18),
    entries: take(8 * MOST_ENTRIES),
    keys: take(8 * MOST_ENTRIES),
    indices: take(2 * rowCount),
    tags: take(rowCount),
    page: take(PAGE_BYTES + PAGE_ROWS + longest),
    values: take(16 * rowCount),
    size: end - at,
  }
}
