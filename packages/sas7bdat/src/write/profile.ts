// What the layout needs to know of the data. The layout comes first in a file, so this takes a pass of its own: over
// the columns in question where the table can be read twice, and otherwise over all of it, into the spool.
import type { Batch, Vector } from '../dataset.js'
import type { Cancellation } from '../input/cancellation.js'

import type { Charset } from './charset.js'
import type { Draft } from './columns.js'
import { Encoder } from './encoder.js'
import { leadingNumeric } from './row-shape.js'
import { batchIn, recordOf, type Spool } from './spool.js'
import { storedNumbers } from './stored-numbers.js'
import type { Table } from './table.js'

export interface Profile {
  /** With each character column as long as its longest value. */
  readonly table: Table
  /** Whether a row would start like a subheader, as one does that starts with 2.9999999999999996. */
  readonly startsLikeMetadata: boolean
}

const isSignature = (word: number) =>
  (word >= -8 && word < 0) || word === -1024 || word === -1026 || word === ~0x08080808 || word === ~0x09090909

/** Tells whether any value of a numeric vector is stored with a signature's bytes first. */
function signatureFinder(column: Draft): (vector: Vector, rowCount: number, rowsBefore: number) => boolean {
  const store = storedNumbers(column)
  return (vector, rowCount, rowsBefore) => {
    const words = new Int32Array(store(vector, rowCount, rowsBefore).buffer)
    for (let row = 0; row < rowCount; row++) if (isSignature(words[2 * row]!)) return true
    return false
  }
}

export async function profile(
  table: Table,
  charset: Charset,
  compressed: boolean,
  spool: Spool,
  cancellation: Cancellation,
): Promise<Profile> {
  const { preview } = table
  const columns = [...table.columns]
  const positions = columns.flatMap(({ canWiden }, position) => (canWiden ? [position] : []))
  // The row's start is looked at only where that takes no spool of its own.
  const leader = compressed && (preview || positions.length) ? leadingNumeric(columns) : -1
  if (leader >= 0) positions.push(leader)
  let startsLikeMetadata = false
  if (positions.length === 0) return { table, startsLikeMetadata }

  const measurer = new Encoder([], charset)
  const hasSignature = leader >= 0 ? signatureFinder(columns[leader]!) : undefined
  let rowCount = 0
  for await (const batch of cancellation.each(preview?.(positions) ?? table.batches())) {
    positions.forEach((position, i) => {
      const column = columns[position]!
      const vector = batch.columns[preview ? i : position]
      if (vector && position === leader) startsLikeMetadata ||= hasSignature!(vector, batch.rowCount, rowCount)
      else if (vector && 'offsets' in vector) {
        const length = measurer.measure(column, vector, batch.rowCount, rowCount)
        if (length > column.length) columns[position] = { ...column, length }
      }
    })
    rowCount += batch.rowCount
    if (!preview) await spool.add(recordOf(batch))
  }

  async function* spooled(): AsyncGenerator<Batch> {
    for await (const record of spool.records()) yield batchIn(record)
  }
  return {
    table: { ...table, columns, rowCount: table.rowCount ?? rowCount, batches: preview ? table.batches : spooled },
    startsLikeMetadata,
  }
}
