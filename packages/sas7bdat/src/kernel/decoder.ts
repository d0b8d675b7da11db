import { BLOCK_ROWS, Compression, EntryField, Kind, PlanField, TEXT_SLACK, VectorField } from './abi.js'
import type { KernelCode } from './instance.js'
import { Kernel, type TextPlan } from './kernel.js'

/** What the kernel must know to find a file's rows; see assembly/settings.ts. */
export type RowLayout = {
  readonly bigEndian: boolean
  readonly wordSize: number
  readonly pageSize: number
  readonly rowLength: number
  readonly compression: Compression
  readonly alignedRows: boolean
  readonly lastMetaPage: number
  readonly lastMetaSlot: number
  readonly usedPages: number
}

/** All that one read asks of the kernel. Plain data, so that it can cross to a worker. */
export interface DecodePlan {
  readonly layout: RowLayout
  readonly columns: readonly { readonly kind: Kind; readonly offset: number; readonly width: number }[]
  readonly text: TextPlan
  readonly blankIsNull: boolean
  /** The most pages that are loaded at once. */
  readonly maxPages: number
}

/** A batch as the kernel laid it out. */
export interface Decoded {
  /** Left out while the batch is still in the decoder's memory. */
  readonly buffer?: ArrayBufferLike
  readonly start: number
  readonly rowCount: number
  /** See assembly/sniff.ts. */
  readonly utf8Count: number
  readonly otherCount: number
}

/** A batch's worst case stays under this, unless one row alone passes it. */
const BATCH_ROOM = 96 * 2 ** 20
/** A block of expanded rows should stay in the second-level cache. */
const BLOCK_ROOM = 192 * 2 ** 10

export function maxRowsPerPage({ pageSize, rowLength, wordSize, compression }: RowLayout): number {
  const stored = rowLength ? Math.floor(pageSize / rowLength) : 0xffff
  const pointed = compression === Compression.None ? 0 : Math.floor(pageSize / (3 * wordSize))
  return Math.min(0xffff, stored + pointed)
}

const textWidths = (columns: DecodePlan['columns']) => columns.map(({ kind, width }) => (kind >= Kind.Text ? width : 0))
const worstOutputRow = (columns: DecodePlan['columns']) =>
  textWidths(columns).reduce((sum, width) => sum + 9 + 3 * width, 1)
const expandedRowOf = ({ compression, rowLength }: RowLayout) => (compression === Compression.None ? 0 : rowLength)

export function maxBatchRows({ layout, columns }: Pick<DecodePlan, 'layout' | 'columns'>): number {
  return Math.max(1, Math.floor(BATCH_ROOM / (worstOutputRow(columns) + expandedRowOf(layout))))
}

/** A kernel set up for one read: load pages into `input`, list their rows, then decode those a batch at a time. */
export class Decoder extends Kernel<'plan' | 'input' | 'entries' | 'expanded' | 'moved' | 'output'> {
  /** The most rows in a batch. */
  readonly batchRows: number
  readonly #pageSize: number
  readonly #slotSize: number

  /** Its output has room for `slots` batches. */
  constructor(code: KernelCode, { layout, columns, text, blankIsNull, maxPages }: DecodePlan, slots = 1) {
    const expandedRow = expandedRowOf(layout)
    const maxRows = maxPages * maxRowsPerPage(layout)
    const batchRows = Math.max(1, Math.min(maxRows, maxBatchRows({ layout, columns })))
    const worstBatch = batchRows * worstOutputRow(columns) + columns.length * (4 * VectorField.Count + TEXT_SLACK + 256)
    const slotSize = Math.ceil(worstBatch / 64) * 64
    const blockRows = Math.min(BLOCK_ROWS, Math.max(8, Math.floor(BLOCK_ROOM / (layout.rowLength || 1) / 8) * 8))
    super(
      code,
      text,
      { ...layout, columnCount: columns.length, batchRows, blockRows, blankIsNull },
      {
        plan: 4 * PlanField.Count * columns.length,
        input: maxPages * layout.pageSize,
        entries: layout.rowLength ? maxRows * 4 * (expandedRow ? EntryField.Count : 1) : 0,
        expanded: Math.min(blockRows, batchRows) * expandedRow,
        moved: batchRows * expandedRow,
        output: slots * slotSize,
        sourceText: batchRows * textWidths(columns).reduce((a, b) => Math.max(a, b), 0),
      },
    )
    this.batchRows = batchRows
    this.#pageSize = layout.pageSize
    this.#slotSize = slotSize
    const plan = new Uint32Array(this.bytes.buffer, this.regions.plan)
    columns.forEach(({ kind, offset, width }, i) => {
      plan[i * PlanField.Count + PlanField.Kind] = kind
      plan[i * PlanField.Count + PlanField.Offset] = offset
      plan[i * PlanField.Count + PlanField.Width] = width
    })
  }

  input(pageCount: number): Uint8Array<ArrayBuffer> {
    return this.bytes.subarray(this.regions.input, this.regions.input + pageCount * this.#pageSize)
  }

  /** Undefined after a fault. */
  decode(first: number, rowCount: number, slot = 0): Decoded | undefined {
    const { decodeRows, utf8Count, otherCount } = this.exports
    const start = this.regions.output + slot * this.#slotSize
    if (!decodeRows(first, rowCount, start)) return undefined
    return { start, rowCount, utf8Count: utf8Count.value, otherCount: otherCount.value }
  }

  /** Moves the batch that was decoded last into a buffer of its own. */
  copy(decoded: Decoded): Decoded & { buffer: ArrayBuffer } {
    const batch = this.bytes.subarray(decoded.start, decoded.start + this.exports.packBatch())
    // Unlike `slice`, the constructor does not clear the memory first.
    return { ...decoded, buffer: new Uint8Array(batch).buffer, start: 0 }
  }
}
