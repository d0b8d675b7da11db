// One read of a file: its batches in order, with every count checked.
import { platform } from '#platform'
import type { Batch, BatchOptions } from '../dataset.js'
import { damaged } from '../errors.js'
import { pageOffset } from '../format/header.js'
import type { Input } from '../input/byte-source.js'
import type { Cancellation } from '../input/cancellation.js'
import { Compression } from '../kernel/abi.js'
import { firstNonAsciiCell, looksLikeUtf8 } from './encoding-check.js'
import { mislabelledError } from './faults.js'
import { PageReader } from './page-reader.js'
import type { Request } from './plan.js'
import { type Range, rangeOf } from './range.js'
import type { RowIndex } from './row-index.js'
import { Schedule, type Turn } from './schedule.js'
import { batchAt } from './vectors.js'
import type { Decoded } from './worker.js'

/** Each thread costs about 20 MB, and few consumers keep up with more. */
const DEFAULT_THREADS = 4
/** What one thread streams, uncompressed, in the time that a worker takes to start and be of use. */
const BYTES_PER_HELPER = 150e6

function helperCount(
  { layout }: Request,
  { firstPage, likelyEndPage }: Range,
  { reuse, threads }: BatchOptions,
): number {
  const effort = (layout.rows.compression === Compression.None ? 1 : 4) * (reuse ? 1 : 3)
  const worthwhile = Math.floor(((likelyEndPage - firstPage) * layout.header.pageSize * effort) / BYTES_PER_HELPER)
  return worthwhile && Math.min(worthwhile, (threads ?? Math.min(platform.cores(), DEFAULT_THREADS)) - 1)
}

/** A decompressing or decrypting stream reports a bad checksum only at its end. */
async function drain(input: Input, from: number): Promise<void> {
  const scrap = new Uint8Array(2 ** 16)
  for (let offset = from, count = 1; count > 0; offset += count) {
    input.advance?.(offset)
    count = await input.read(scrap, offset)
  }
}

export async function* scan(
  input: Input,
  request: Request,
  index: RowIndex,
  options: BatchOptions,
  cancellation: Cancellation,
): AsyncGenerator<Batch, void> {
  const { header, rowCount } = request.layout
  const reader = new PageReader(input, request)
  const { decoder } = reader
  const range = await rangeOf(options, index, reader)
  if (!range) return options.onProgress?.({ rows: 0, bytes: 0, fraction: 1, replaced: 0 })
  const { firstPage, endPage, rowsBefore, skip, take, toEnd } = range
  const schedule = new Schedule(reader, range, helperCount(request, range, options))
  cancellation.onCancel(() => schedule.stop())

  // Rows are counted from `firstPage` on.
  const end = skip + (take ?? Number.POSITIVE_INFINITY)
  let passed = 0
  let given = 0
  let replaced = 0
  let encodingInDoubt = options.encoding === undefined && request.encoding.charset !== 'utf-8'

  async function rowNumber(rowOfBatch: number): Promise<number | undefined> {
    const before = rowsBefore ?? (input.advance ? undefined : await index.rowsBefore(firstPage, reader))
    return before === undefined ? undefined : before + skip + given + rowOfBatch + 1
  }

  function checkCount(nextPage: number): void {
    if (rowsBefore === undefined || reader.damage) return
    const found = rowsBefore + passed
    const expected = index.expectedBefore(nextPage) ?? (nextPage === header.pageCount ? rowCount : undefined)
    if (found > rowCount || found !== (expected ?? found)) {
      throw damaged(`it should have ${expected ?? rowCount} rows up to page ${nextPage}, and has ${found}`)
    }
    index.remember({ page: nextPage, row: found })
  }

  async function deliver(turn: Turn, { buffer, rowCount, sawUtf8, sawOther }: Decoded): Promise<Batch> {
    const batch = batchAt(
      buffer,
      buffer === decoder.bytes.buffer ? decoder.regions.output : 0,
      rowCount,
      request.columns,
    )
    if (encodingInDoubt && (sawUtf8 || sawOther)) {
      encodingInDoubt = false
      if (!sawOther && (await looksLikeUtf8(reader, turn.firstPage))) {
        const { column, row } = firstNonAsciiCell(batch)
        throw mislabelledError({ column, row: await rowNumber(row) }, request.encoding.name)
      }
    }
    given += rowCount
    if (options.onProgress)
      for (const vector of batch.columns) replaced += 'offsets' in vector ? vector.replacedCount : 0
    return batch
  }

  async function decodeHere(first: number, rowCount: number): Promise<Decoded> {
    await reader.decode(first, rowCount, rowNumber)
    const buffer = options.reuse ? decoder.bytes.buffer : decoder.copyBatch()
    return { buffer, rowCount, sawUtf8: !!decoder.exports.sawUtf8.value, sawOther: !!decoder.exports.sawOther.value }
  }

  function report(nextPage: number, fraction: number): void {
    options.onProgress?.({ rows: given, bytes: (nextPage - firstPage) * header.pageSize, fraction, replaced })
  }

  if (firstPage === endPage) report(endPage, 1)
  while (toEnd || passed < end) {
    const turn = await schedule.next()
    cancellation.check()
    if (!turn) break
    const nextPage = turn.firstPage + turn.pageCount
    const before = passed
    input.advance?.(pageOffset(header, turn.firstPage))
    const helped = turn.batches?.reduce((sum, batch) => sum + batch.rowCount, 0)
    // A helper decodes all rows of its pages, which is no use at either end of a selection.
    const isHelped = helped !== undefined && before >= skip && before + helped <= end
    const listed = isHelped ? helped : await reader.load(turn, turn.bytes)
    passed += listed
    if (reader.damage && (toEnd || passed < end)) throw reader.damage
    checkCount(nextPage)

    const count = Math.min(listed, end - before)
    let first = Math.max(0, skip - before)
    for (let i = 0; first < count; i++) {
      const decoded = isHelped ? turn.batches![i]! : await decodeHere(first, Math.min(decoder.batchRows, count - first))
      const batch = await deliver(turn, decoded)
      first += batch.rowCount
      report(nextPage, take ? given / take : (nextPage - firstPage) / (endPage - firstPage))
      yield batch
      cancellation.check()
      if (isHelped && options.reuse) schedule.recycle(decoded.buffer)
    }
    if (nextPage === endPage && count <= 0) report(endPage, 1)
  }
  if (take !== undefined && given < take) throw damaged(`it should have ${rowCount} rows, and ends early`)
  if (input.advance && toEnd) await drain(input, pageOffset(header, endPage))
}
