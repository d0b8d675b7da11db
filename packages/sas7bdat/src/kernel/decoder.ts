import { BLOCK_ROWS, Compression, EntryField, Kind, PlanField, TEXT_SLACK, VectorField } from './abi.js'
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

/** A batch's worst case stays under this, unless one row alone passes it. */
const BATCH_ROOM = 96 * 2 ** 20
/** A block of expanded rows should stay in the second-level cache. */
const BLOCK_ROOM = 192 * 2 ** 10

export function maxRowsPerPage({ pageSize, rowLength, wordSize, compression }: RowLayout): number {
  const stored = rowLength ? Math.floor(pageSize / rowLength) : 0xffff
  const pointed = compression === Compression.None ? 0 : Math.floor(pageSize / (3 * wordSize))
  return Math.min(0xffff, stored + pointed)
}

/** A kernel set up for one read: load pages into `input`, list their rows, then decode those a batch at a time. */
export class Decoder extends Kernel<'plan' | 'input' | 'entries' | 'expanded' | 'moved' | 'output'> {
  /** The most rows in a batch. */
  readonly batchRows: number
  readonly #pageSize: number

  constructor(module: WebAssembly.Module, { layout, columns, text, blankIsNull, maxPages }: DecodePlan) {
    const compressed = layout.compression !== Compression.None
    const expandedRow = compressed ? layout.rowLength : 0
    const widths = columns.map(({ kind, width }) => (kind >= Kind.Text ? width : 0))
    const outputRow = widths.reduce((sum, width) => sum + 9 + 3 * width, 1)
    const maxRows = maxPages * maxRowsPerPage(layout)
    const batchRows = Math.max(1, Math.min(maxRows, Math.floor(BATCH_ROOM / (outputRow + expandedRow))))
    const blockRows = Math.min(BLOCK_ROWS, Math.max(8, Math.floor(BLOCK_ROOM / (layout.rowLength || 1) / 8) * 8))
    super(
      module,
      text,
      { ...layout, columnCount: columns.length, batchRows, blockRows, blankIsNull },
      {
        plan: 4 * PlanField.Count * columns.length,
        input: maxPages * layout.pageSize,
        entries: layout.rowLength ? maxRows * 4 * (compressed ? EntryField.Count : 1) : 0,
        expanded: Math.min(blockRows, batchRows) * expandedRow,
        moved: batchRows * expandedRow,
        output: batchRows * outputRow + columns.length * (4 * VectorField.Count + TEXT_SLACK + 96),
        sourceText: batchRows * widths.reduce((a, b) => Math.max(a, b), 0),
      },
    )
    this.batchRows = batchRows
    this.#pageSize = layout.pageSize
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

  /** A copy of the last batch, in `spare` if that is large enough. */
  copyBatch(spare?: ArrayBuffer): ArrayBuffer {
    const batch = this.bytes.subarray(this.regions.output, this.regions.output + this.exports.packBatch())
    // Unlike `slice`, the constructor does not clear the memory first.
    if (!spare || spare.byteLength < batch.length) return new Uint8Array(batch).buffer
    new Uint8Array(spare).set(batch)
    return spare
  }
}
