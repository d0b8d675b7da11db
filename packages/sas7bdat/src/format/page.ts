import { damaged } from '../errors.js'
import { type ByteSource, readExactly } from '../input/byte-source.js'
import { PageType } from '../kernel/abi.js'
import { Fields } from './fields.js'
import { type Header, pageOffset } from './header.js'

export interface Pointer {
  readonly slot: number
  readonly offset: number
  readonly length: number
  readonly state: number
}

/** A page as the metadata needs it. Rows are the kernel's business. */
export class Page {
  readonly index: number
  readonly fields: Fields
  readonly type: number
  readonly kind: PageType
  readonly pointerCount: number
  /** Rows stored side by side, deleted ones included. */
  readonly storedRows: number
  readonly pointersEnd: number

  constructor(index: number, fields: Fields) {
    const { wordSize } = fields.architecture
    this.index = index
    this.fields = fields
    this.type = fields.uint(4 * wordSize, 2)
    this.kind = this.type & PageType.RowIndex || this.type & PageType.KindMask
    const hasPointers = this.kind !== PageType.RowIndex && this.kind !== PageType.Data
    this.pointerCount = hasPointers ? fields.uint(4 * wordSize + 4, 2) : 0
    const hasRows = this.kind === PageType.Data || this.kind === PageType.Mix
    this.storedRows = hasRows ? fields.uint(4 * wordSize + 2, 2) - this.pointerCount : 0
    this.pointersEnd = this.#pointerOffset(this.pointerCount)
  }

  #pointerOffset(slot: number): number {
    return 8 + (4 + 3 * slot) * this.fields.architecture.wordSize
  }

  pointer(slot: number): Pointer {
    const { fields } = this
    if (this.pointersEnd > fields.bytes.length)
      throw damaged('it claims more than a page holds', { page: this.index + 1 })
    const at = this.#pointerOffset(slot)
    const { wordSize } = fields.architecture
    return {
      slot,
      offset: fields.word(at),
      length: fields.word(at + wordSize),
      state: fields.uint(at + 2 * wordSize, 1),
    }
  }

  contents({ slot, offset, length }: Pointer): Fields {
    if (offset + length > this.fields.bytes.length) {
      throw damaged('it points outside the page', { page: this.index + 1, slot: slot + 1 })
    }
    return this.fields.slice(offset, length)
  }
}

/** Enough of a page to give its type and counts. */
export const PAGE_HEADER_SIZE = 40

export async function readPage(
  source: ByteSource,
  header: Header,
  index: number,
  size = header.pageSize,
): Promise<Page> {
  const bytes = await readExactly(source, new Uint8Array(size), pageOffset(header, index))
  return new Page(index, new Fields(bytes, header))
}
