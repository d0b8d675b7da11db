import type { Batch } from '../dataset.js'
import type { Cancellation } from '../input/cancellation.js'
import { Compression } from '../kernel/abi.js'
import { Block, type Location } from './block.js'
import type { Charset } from './charset.js'
import type { Draft } from './columns.js'
import { Compressor } from './compressor.js'
import { Encoder, writeKernelCode } from './encoder.js'
import { fillHeader, PAGE_COUNT_AT } from './header.js'
import { addMetadata, addTotals, type Description, type Totals } from './metadata.js'
import type { WriteOptions } from './options.js'
import { Pages } from './pages.js'

export interface Patch {
  readonly bytes: Uint8Array
  readonly offset: number
}

/** Makes the bytes of a file, in order. Its start holds totals, which are either foreseen or patched in at the end. */
export class FileBuilder {
  rowCount = 0
  readonly #pages: Pages
  readonly #encoder: Encoder
  readonly #rowSize: Block
  /** Set if the totals can be worked out from a row count. */
  readonly #totalsFor: ((rowCount: number) => Totals) | undefined
  readonly #foreseen: boolean
  readonly #compressor: Compressor | undefined

  constructor(
    description: Description & { columns: readonly Draft[] },
    charset: Charset,
    { timestamp = new Date(), threads }: WriteOptions,
    cancellation: Cancellation,
    rowCount: number | undefined,
  ) {
    const { columns, shape, compression, texts } = description
    const pages = new Pages(shape.length, compression !== Compression.None)
    this.#pages = pages
    this.#encoder = new Encoder(columns, charset, shape)
    const setup = { code: writeKernelCode(), rowLength: shape.length, compression, mostRows: this.#encoder.sliceRows }
    this.#compressor = pages.compressed ? new Compressor(setup, threads, cancellation) : undefined
    fillHeader(pages.header, texts.name, charset.code, timestamp)
    const rowSize = addMetadata(pages, description)
    this.#rowSize = new Block(rowSize.bytes.slice())
    this.#totalsFor = pages.compressed ? undefined : storedTotals(pages)
    const totals = rowCount === undefined ? undefined : this.#totalsFor?.(rowCount)
    this.#foreseen = totals !== undefined
    if (!totals) return
    addTotals(rowSize, totals)
    pages.header.words(PAGE_COUNT_AT, totals.pageCount)
  }

  get needsPatches(): boolean {
    return !this.#foreseen
  }

  /** Gives the chunks that the batch completes. */
  async *add(batch: Batch): AsyncGenerator<Uint8Array> {
    const encoder = this.#encoder
    for (let first = 0; first < batch.rowCount; first += encoder.sliceRows) {
      const count = Math.min(encoder.sliceRows, batch.rowCount - first)
      const rows = encoder.encode(batch, first, count, this.rowCount - first)
      this.rowCount += count
      if (this.#compressor) {
        this.#compressor.add(rows)
        await this.#placeCompressed(false)
      } else this.#pages.addStoredRows(rows)
      for (const chunk of this.#pages.ready.splice(0)) yield chunk
    }
  }

  async #placeCompressed(isEnd: boolean): Promise<void> {
    for await (const packed of this.#compressor?.take(isEnd) ?? []) this.#pages.addPackedRows(packed)
  }

  async finish(): Promise<{ chunks: Uint8Array[]; patches: Patch[] }> {
    await this.#placeCompressed(true)
    const pages = this.#pages
    const { rowCount } = this
    const lastRow = pages.last
    pages.finish()
    if (this.#foreseen) return { chunks: pages.ready, patches: [] }
    const counted = {
      rowCount,
      pageCount: pages.count,
      pointerCount: pages.pointerTotal,
      firstRow: pages.firstPackedRow ?? lastRow,
      lastRow,
    }
    const { bytes } = addTotals(this.#rowSize, this.#totalsFor?.(rowCount) ?? counted)
    const patches = [
      { bytes: new Block(8).words(0, pages.count).bytes, offset: PAGE_COUNT_AT },
      { bytes, offset: 2 * pages.pageSize - bytes.length },
    ]
    return { chunks: pages.ready, patches }
  }
}

/** For an uncompressed file whose metadata has just ended. */
function storedTotals({ last: mix, capacity, rowsPerDataPage, pointerTotal }: Pages): (rowCount: number) => Totals {
  function placeOf(row: number): Location {
    if (row < capacity) return { page: mix.page, slot: mix.slot + row + 1 }
    return {
      page: mix.page + 1 + Math.floor((row - capacity) / rowsPerDataPage),
      slot: ((row - capacity) % rowsPerDataPage) + 1,
    }
  }
  return (rowCount) => {
    const lastRow = placeOf(rowCount - 1)
    return { rowCount, pageCount: lastRow.page, pointerCount: pointerTotal + mix.slot, firstRow: placeOf(0), lastRow }
  }
}
