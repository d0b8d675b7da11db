import { Block, wordSizeOf } from './block.js'
import type { FileSpec } from './spec.js'

export interface Slot {
  state: number
  bytes: Uint8Array
  /** For a moved row: where it went. */
  target?: Slot
  /** Filled in when the slot is placed; both count from 1. */
  page?: number
  slot?: number
}

export interface PageDraft {
  type: number
  slots: Slot[]
  rows: { bytes: Uint8Array; deleted: boolean }[]
  used: number
}

/** Lays slots and rows out on pages. Unused space holds junk, as in SAS's files. */
export class Pages {
  readonly drafts: PageDraft[] = []
  readonly #spec: FileSpec
  readonly #size: number
  readonly #word: number

  constructor(spec: FileSpec, size: number) {
    this.#spec = spec
    this.#size = size
    this.#word = wordSizeOf(spec)
  }

  get last(): PageDraft {
    return this.drafts.at(-1)!
  }

  start(type: number): void {
    this.drafts.push({ type, slots: [], rows: [], used: 4 * this.#word + 8 })
  }

  addSlot(slot: Slot, type = 0): void {
    const need = slot.bytes.length + 3 * this.#word
    if (this.last?.type !== type || this.last.used + need + 4 > this.#size) this.start(type)
    this.last.used += need
    slot.page = this.drafts.length
    slot.slot = this.last.slots.push(slot)
  }

  addRow(bytes: Uint8Array, deleted: boolean): void {
    const { used, rows, slots } = this.last
    const padding = slots.length ? 4 : 0
    if (
      used + padding + bytes.length + Math.ceil((rows.length + 1) / 8) > this.#size ||
      rows.length + slots.length === 0xffff
    )
      this.start(0x100)
    this.last.used += bytes.length
    this.last.rows.push({ bytes, deleted })
  }

  render({ type, slots, rows }: PageDraft, index: number): Uint8Array {
    const word = this.#word
    const page = new Block(this.#size, this.#spec, 0xa5).int(0, 4, index + 1)
    if (type & 0x8000) return page.shorts(4 * word, type, 999, 999).bytes
    let top = this.#size
    let at = 4 * word + 8
    for (const { state, bytes, target } of slots) {
      top -= bytes.length
      page
        .put(top, bytes)
        .word(at, target?.page ?? top)
        .word(at + word, target?.slot ?? bytes.length)
      page.put(at + 2 * word, Uint8Array.of(state, 1))
      at += 3 * word
    }
    if (!this.#spec.unpadded && at % 8) {
      if (this.#spec.release === '9.0000M0') page.int(at, 4, 0)
      at += 4
    }
    const flags = new Uint8Array(Math.ceil(rows.length / 8))
    rows.forEach(({ bytes, deleted }, i) => {
      page.put(at, bytes)
      at += bytes.length
      if (deleted) flags[i >> 3]! |= 0x80 >> (i & 7)
    })
    const hasDeleted = flags.some(Boolean)
    if (hasDeleted) page.put(top - flags.length, flags)
    page.word(3 * word, top - flags.length - at)
    return page.shorts(4 * word, type | (hasDeleted ? 0x80 : 0), slots.length + rows.length, slots.length).bytes
  }
}
