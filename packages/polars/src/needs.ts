// What a query needs of its source, read from polars' optimised plan. The plan only counts a scan's columns, so each
// is scanned under a marker and renamed: the markers that survive the optimiser are the columns in use.
import type { LazyDataFrame } from 'nodejs-polars'

export interface Needs {
  readonly positions: readonly number[]
  /** Undefined for all rows. */
  readonly rows: { readonly from: number; readonly take: number } | undefined
}

export const markerOf = (id: string, position: number) => `c${position}_${id}`

/** A slice that was pushed down into the only scan of the file, with no filter beside it. */
function rowsOf(plan: string, id: string, rowCount: number): Needs['rows'] {
  const [, details, ...otherScans] = plan.split(`${id}.ipc]`)
  const slice =
    /^\s*PROJECT \S+ COLUMNS\n\s*SLICE: (Positive|Negative) \{ offset\w*: (\d+), len: (\d+) \}(?!\s*SELECTION)/.exec(
      details ?? '',
    )
  if (!slice || otherScans.length) return undefined
  const [offset, length] = [Number(slice[2]), Number(slice[3])]
  // A slice from the end needs the end to be there.
  if (slice[1] === 'Negative') return { from: Math.max(0, rowCount - offset), take: Math.min(rowCount, offset) }
  const from = Math.min(offset, rowCount)
  return { from, take: Math.min(length, rowCount - from) }
}

export function needsOf(query: LazyDataFrame, id: string, rowCount: number | undefined): Needs {
  const plan = query.describeOptimizedPlan()
  const positions = new Set(
    [...plan.matchAll(new RegExp(`"c(\\d+)_${id}"`, 'g'))].map(([, position]) => Number(position)),
  )
  return {
    positions: [...positions].sort((a, b) => a - b),
    rows: rowCount === undefined ? undefined : rowsOf(plan, id, rowCount),
  }
}
