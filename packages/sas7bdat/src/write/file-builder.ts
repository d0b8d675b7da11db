import type { Batch } from '../dataset.js'
import { Compression } from '../kernel/abi.js'
import { POINTER_SIZE } from './abi.js'
import { Block, type Location } from './block.js'
import type { Charset } from './charset.js'
import type { Draft } from './columns.js'
import { Encoder } from './encoder.js'
import { fillHeader, PAGE_COUNT_AT } from './header.js'
import { addMetadata, addTotals, type Description, type Totals } from './metadata.js'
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
  #firstRow: Location | undefined

  constructor(
    description: Description & { columns: readonly Draft[] },
    charset: Charset,
    timestamp: Date,
    rowCount: number | undefined,
  ) {
    const { columns, shape, compression, texts } = description
    const pages = new Pages(shape.length, compression !== Compression.None)
    this.#pages = pages
    this.#encoder = new Encoder(columns, charset, { shape, compression, pageSize: pages.pageSize })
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
  *add(batch: Batch): Generator<Uint8Array> {
    const encoder = this.#encoder
    const pages = this.#pages
    for (let first = 0; first < batch.rowCount; first += encoder.sliceRows) {
      const count = Math.min(encoder.sliceRows, batch.rowCount - first)
      encoder.encode(batch, first, count, this.rowCount - first)
      if (pages.compressed) this.#pack(count)
      else
        pages.addStoredRows(
          encoder.bytes.subarray(encoder.regions.rows, encoder.regions.rows + count * pages.rowLength),
        )
      this.rowCount += count
      yield* pages.ready.splice(0)
    }
  }

  #pack(count: number): void {
    const { bytes, regions, exports } = this.#encoder
    const pages = this.#pages
    for (let first = 0; first < count; ) {
      const taken = exports.packRows(first, count - first, pages.top, pages.room + POINTER_SIZE)
      if (taken) this.#firstRow ??= { page: pages.count, slot: pages.last.slot + 1 }
      pages.addPackedRows(
        bytes.subarray(regions.page + exports.top.value, regions.page + pages.top),
        bytes.subarray(regions.pointers, regions.pointers + taken * POINTER_SIZE),
      )
      first += taken
      if (first < count) pages.turn()
    }
  }

  finish(): { chunks: Uint8Array[]; patches: Patch[] } {
    const pages = this.#pages
    const { rowCount } = this
    const lastRow = pages.last
    pages.finish()
    if (this.#foreseen) return { chunks: pages.ready, patches: [] }
    const counted = {
      rowCount,
      pageCount: pages.count,
      pointerCount: pages.pointerTotal,
      firstRow: this.#firstRow ?? lastRow,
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
