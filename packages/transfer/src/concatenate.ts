import { rowRangeOf } from '@unsas/sas7bdat/adapter'
import type { Schema } from './schema.js'
import type { Selection, Source } from './source.js'

export interface Piece {
  readonly rowCount: number
  /** Called when its turn comes, so that thousands of files need one descriptor. It must have the whole's schema. */
  open(): Promise<Source>
}

/** One source after another. */
export function concatenate(schema: Schema, pieces: readonly Piece[]): Source {
  const rowCount = pieces.reduce((sum, piece) => sum + piece.rowCount, 0)
  async function* batches({ columns, offset, limit }: Selection = {}) {
    const { from, take } = rowRangeOf(rowCount, { offset, limit })
    let start = 0
    for (const piece of pieces) {
      const [first, end] = [Math.max(0, from - start), Math.min(piece.rowCount, from + take - start)]
      start += piece.rowCount
      if (first >= end) continue
      const source = await piece.open()
      try {
        yield* source.batches({ columns, offset: first, limit: end - first })
      } finally {
        await source.close()
      }
    }
  }
  return { schema, rowCount, rereadable: true, batches, async close() {} }
}
