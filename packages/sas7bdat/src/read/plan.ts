import type { Column, ValueType } from '../dataset.js'
import type { Layout } from '../format/layout.js'
import { Kind } from '../kernel/abi.js'
import type { DecodePlan } from '../kernel/decoder.js'
import { type Encoding, textPlan } from '../text/encodings.js'

/** A read, with its options resolved against the file. */
export interface Request {
  readonly layout: Layout
  /** The selected columns, and where each is in `layout.columns`. */
  readonly columns: readonly (Pick<Column, 'name' | 'valueType'> & { readonly position: number })[]
  readonly encoding: Encoding
  readonly replaceInvalid: boolean
  readonly raw: boolean
}

const KINDS: Record<ValueType, Kind> = {
  number: Kind.Number,
  date: Kind.Date,
  datetime: Kind.Datetime,
  duration: Kind.Duration,
  time: Kind.Time,
  string: Kind.Text,
  bytes: Kind.Bytes,
}

const MIB = 2 ** 20

/**
 * Pages are taken a run at a time, and each run gives a batch. A megabyte or two stays in the cache; a wide table
 * gets more, or making its vectors would cost more than decoding them.
 */
function pagesPerRun({ layout, columns }: Request): number {
  const { pageSize, pageCount } = layout.header
  const expandedPage = (layout.rowCount / pageCount) * columns.length * 4
  const wanted = Math.min(16 * MIB, Math.max(MIB, columns.length * 16384))
  return Math.max(1, Math.min(pageCount, Math.floor(wanted / Math.max(pageSize, expandedPage / 2))))
}

export function planOf(request: Request): DecodePlan {
  const { layout, columns, encoding, replaceInvalid, raw } = request
  return {
    layout: layout.rows,
    columns: columns.map(({ position, valueType }) => {
      const { offset, width } = layout.columns[position]!
      return { kind: KINDS[valueType], offset, width }
    }),
    text: textPlan(encoding, replaceInvalid),
    blankIsNull: !raw,
    maxPages: pagesPerRun(request),
  }
}
