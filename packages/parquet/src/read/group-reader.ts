import { crc32, inflateSync } from 'node:zlib'
import { type ByteSource, readExactly, SasError } from '@unsas/sas7bdat/io'
import { canHoldTags, type Vector, visitNulls } from '@unsas/transfer'
import { Arena } from './arena.js'
import { type Column, decode, footerFor, type Stored } from './decode.js'
import { damaged, structAt } from './footer.js'
import { vectorOf } from './values.js'

/** Chunks that lie close together are read and decoded as one run, of about this size. */
const RUN_BYTES = 2 ** 20
const MOST_GAP_BYTES = 2 ** 14
/** parquet-wasm has 4 GiB for a chunk and what it decodes to. */
const MOST_CHUNK_BYTES = 2 ** 31 - 2 ** 16

interface OpenColumn extends Column {
  /** In a batch. */
  readonly place: number
  /** A byte for each null that is yet to be read. */
  tags?: Uint8Array
}

interface Run {
  readonly columns: OpenColumn[]
  readonly start: number
  end: number
  file?: Uint8Array
}

const damagedIn = ({ leaf }: Column, why: string, cause?: unknown) =>
  damaged(`in column ${JSON.stringify(leaf.field.name)}, ${why}`, { column: leaf.field.name, cause })

function runsOf(columns: readonly Column[]): Run[] {
  const runs: Run[] = []
  for (const column of columns
    .map((column, place) => ({ ...column, place }))
    .sort((a, b) => a.chunk.offset - b.chunk.offset)) {
    const { offset, size, tagBytes } = column.chunk
    if (size > MOST_CHUNK_BYTES)
      throw new SasError(
        'UNSUPPORTED',
        `Column ${JSON.stringify(column.leaf.field.name)} has over 2 GiB in one row group. Write it with smaller ones.`,
      )
    const last = runs.at(-1)
    if (!last || offset < last.end || offset > last.end + MOST_GAP_BYTES || offset + size > last.start + RUN_BYTES)
      runs.push({ columns: [], start: offset, end: offset })
    runs.at(-1)!.columns.push(column)
    runs.at(-1)!.end = offset + size + tagBytes
  }
  return runs
}

/** Nothing else notices a changed value. */
function arePagesSound(pages: Uint8Array): boolean {
  for (let at = 0; at < pages.length; ) {
    const [{ field_3: size, field_4: checksum }, start] = structAt(pages, at)
    if (checksum === undefined) break
    if (!(size >= 0) || (crc32(pages.subarray(start, start + size)) | 0) !== checksum) return false
    at = start + size
  }
  return true
}

/** Checks a chunk's pages, and gives its tags. */
function tagsAfterChecks(column: Column, bytes: Uint8Array, rowCount: number): Uint8Array | undefined {
  const { size, tagBytes, nullCount } = column.chunk
  let tags: Uint8Array | undefined
  try {
    if (!arePagesSound(bytes.subarray(0, size))) throw damagedIn(column, 'a page fails its checksum')
    if (tagBytes && canHoldTags(column.leaf.field))
      tags = inflateSync(bytes.subarray(size, size + tagBytes), { maxOutputLength: rowCount })
  } catch (cause) {
    throw cause instanceof SasError ? cause : damagedIn(column, 'a page does not decode', cause)
  }
  if (tags && tags.length !== nullCount) throw damagedIn(column, 'the special missing values do not match the nulls')
  return tags
}

/** Reads row groups, one at a time and each from start to end. */
export class GroupReader {
  readonly #source: ByteSource
  readonly #files = new Arena()
  readonly #vectors = new Arena()
  #runs: Run[] = []
  #group = { rowCount: 0, rowsBefore: 0 }

  constructor(source: ByteSource) {
    this.#source = source
  }

  async open(columns: readonly Column[], rowCount: number, rowsBefore: number): Promise<void> {
    this.#files.reset()
    this.#runs = runsOf(columns)
    this.#group = { rowCount, rowsBefore }
    for (const run of this.#runs) {
      const footer = footerFor(run.columns, run.start, rowCount)
      run.file = this.#files.take(run.end - run.start + footer.length)
      run.file.set(footer, run.end - run.start)
      await readExactly(this.#source, run.file.subarray(0, run.end - run.start), run.start)
      for (const column of run.columns)
        column.tags = tagsAfterChecks(column, run.file.subarray(column.chunk.offset - run.start), rowCount)
    }
  }

  #decode({ columns, start, end, file }: Run, offset: number, rowCount: number): Stored[] {
    try {
      return decode(file!, columns, offset, rowCount, this.#vectors)
    } catch (cause) {
      // One by one, the column at fault throws. The library's own words could quote a value.
      for (const column of columns.length > 1 ? columns : []) {
        const alone = Buffer.concat([file!.subarray(0, end - start), footerFor([column], start, this.#group.rowCount)])
        this.#decode({ columns: [column], start, end, file: alone }, offset, rowCount)
      }
      throw damagedIn(columns[0]!, 'a page does not decode', cause)
    }
  }

  /** Passes over the first rows. Their nulls have to be counted where there are tags. */
  skip(rowCount: number): void {
    for (const run of this.#runs) {
      if (rowCount === 0 || !run.columns.some(({ tags }) => tags)) continue
      this.#decode(run, 0, rowCount).forEach(({ nullCount }, i) => {
        run.columns[i]!.tags = run.columns[i]!.tags?.subarray(nullCount)
      })
    }
  }

  /** The vectors are valid until the next call. */
  read(offset: number, rowCount: number): Vector[] {
    this.#vectors.reset()
    const vectors: Vector[] = []
    for (const run of this.#runs) {
      this.#decode(run, offset, rowCount).forEach((stored, i) => {
        const column = run.columns[i]!
        const { leaf, tags, place } = column
        const vector = vectorOf(stored, leaf, rowCount, this.#group.rowsBefore + offset)
        let [next, tagCount] = [0, 0]
        if (tags) {
          visitNulls(vector, leaf.field, () => {
            if (tags[next]) tagCount++
            return tags[next++]
          })
          column.tags = tags.subarray(next)
        }
        vectors[place] = tags ? { ...vector, tagCount } : vector
      })
    }
    return vectors
  }
}
