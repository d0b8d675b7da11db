// The file as a sequence of pages, which are handed out for writing in chunks.
import { PageType, State } from '../kernel/abi.js'
import { Block, type Location } from './block.js'
import type { Packed } from './packer.js'

/** SAS checks that page n starts with this XOR n. */
export const PAGE_MASK = 0xf4a4fff6
const PAGE_HEADER = 40
const POINTER_SIZE = 24
const CHUNK = 2 ** 20

/** A page must hold one row with its deletion flag or, if compressed, with its pointer and an end marker. */
function pageSizeFor(rowLength: number, compressed: boolean): number {
  return Math.ceil(Math.max(65536, PAGE_HEADER + rowLength + (compressed ? 2 * POINTER_SIZE : 1)) / 1024) * 1024
}

/** Each row takes a bit more than its length: its deletion flag. */
const rowsFitting = (space: number, rowLength: number) => Math.floor((8 * space) / (8 * rowLength + 1))

export class Pages {
  readonly pageSize: number
  readonly rowLength: number
  readonly compressed: boolean
  /** Pages begun, the current one included. */
  count = 0
  /** Pointers on finished pages. */
  pointerTotal = 0
  /** Chunks that are complete, for the caller to take. */
  readonly ready: Uint8Array[] = []
  readonly header: Block
  firstPackedRow: Location | undefined

  #chunk = new Uint8Array()
  #used = 0
  #page!: Block
  #type = PageType.Meta
  #pointers = 0
  /** Subheaders fill a page from its end, down to here. */
  #top = 0
  #rows = 0
  /** Set once the metadata of an uncompressed file has ended. */
  #storesRows = false

  constructor(rowLength: number, compressed: boolean) {
    this.pageSize = pageSizeFor(rowLength, compressed)
    this.rowLength = rowLength
    this.compressed = compressed
    this.header = this.#allocate()
    this.#begin(PageType.Meta)
  }

  get #pointersEnd(): number {
    return PAGE_HEADER + POINTER_SIZE * this.#pointers
  }

  /** The largest subheader that still fits, with its pointer and the end marker. */
  get room(): number {
    return this.#top - this.#pointersEnd - 2 * POINTER_SIZE
  }

  /** How many stored rows the current page holds when it is full. */
  get capacity(): number {
    return rowsFitting(this.#top - this.#pointersEnd, this.rowLength)
  }

  get rowsPerDataPage(): number {
    return rowsFitting(this.pageSize - PAGE_HEADER, this.rowLength)
  }

  /** The last slot that is taken. Stored rows are numbered after the pointers. */
  get last(): Location {
    return { page: this.count, slot: this.#pointers + this.#rows }
  }

  /** Always new memory: leftover bytes have made SAS skip rows. */
  #allocate(): Block {
    if (this.#used === this.#chunk.length) {
      if (this.#used) this.ready.push(this.#chunk)
      this.#chunk = new Uint8Array(Math.ceil(CHUNK / this.pageSize) * this.pageSize)
      this.#used = 0
    }
    this.#used += this.pageSize
    return new Block(this.#chunk.subarray(this.#used - this.pageSize, this.#used))
  }

  #begin(type: PageType): void {
    this.#page = this.#allocate()
    this.#type = type
    this.#pointers = 0
    this.#top = this.pageSize
    this.#rows = 0
    this.count++
  }

  #addPointer(offset: number, length: number, state: State, isVariable: boolean): void {
    const at = this.#pointersEnd
    this.#page
      .int(at, offset)
      .int(at + 8, length)
      .int(at + 16, state | (isVariable || this.compressed ? 0x100 : 0))
    this.#pointers++
  }

  #addEndMarker(): void {
    const end = this.#pointersEnd + POINTER_SIZE
    if (this.compressed) this.#addPointer(end, this.#top - end, State.Unused, true)
    else this.#addPointer(this.#top, 0, State.Unused, false)
  }

  #seal(): void {
    if (!this.#storesRows) this.#addEndMarker()
    const free = this.#top - this.#pointersEnd - this.#rows * this.rowLength - Math.ceil(this.#rows / 8)
    this.#page
      .int(0, PAGE_MASK ^ this.count)
      .words(24, free)
      .shorts(32, this.#type, this.#pointers + this.#rows, this.#pointers)
    this.pointerTotal += this.#pointers
  }

  turn(type = PageType.Meta): void {
    // As in SAS's own files, a page too full for even one row stays a meta page. pandas would read a row from it.
    if (this.#type === PageType.Mix && this.#rows === 0) this.#type = PageType.Meta
    this.#seal()
    this.#begin(type)
  }

  /** Gives the subheader's bytes, to be filled in before `ready` is next taken. */
  addSubheader(size: number, isVariable: boolean): Block {
    if (size > this.room) this.turn()
    this.#top -= size
    this.#addPointer(this.#top, size, State.Plain, isVariable)
    return new Block(this.#page.bytes.subarray(this.#top, this.#top + size))
  }

  /** In an uncompressed file the last page of metadata takes rows too, if any fit. */
  endMetadata(): void {
    if (this.compressed) return
    this.#addEndMarker()
    this.#type = PageType.Mix
    this.#storesRows = true
  }

  addStoredRows(rows: Uint8Array): void {
    for (let at = 0; at < rows.length; ) {
      if (this.#rows === this.capacity) this.turn(PageType.Data)
      const count = Math.min(this.capacity - this.#rows, (rows.length - at) / this.rowLength)
      this.#page.put(this.#pointersEnd + this.#rows * this.rowLength, rows.subarray(at, at + count * this.rowLength))
      this.#rows += count
      at += count * this.rowLength
    }
  }

  addPackedRows({ bytes, lengths }: Packed): void {
    for (let row = 0, end = bytes.length; row < lengths.length; ) {
      if (lengths[row]! > this.room) this.turn()
      this.firstPackedRow ??= { page: this.count, slot: this.#pointers + 1 }
      const top = this.#top
      for (; row < lengths.length && lengths[row]! <= this.room; row++) {
        const length = lengths[row]!
        this.#top -= length
        this.#addPointer(this.#top, length, length < this.rowLength ? State.Compressed : State.Plain, true)
      }
      const start = end - (top - this.#top)
      this.#page.put(this.#top, bytes.subarray(start, end))
      end = start
    }
  }

  finish(): void {
    this.#seal()
    this.ready.push(this.#chunk.subarray(0, this.#used))
  }
}
