import { platform } from '#platform'
import type { BatchOptions } from '../dataset.js'
import type { Layout } from '../format/layout.js'
import { Compression } from '../kernel/abi.js'
import { mostHelpers } from '../platform/helper.js'

/** What one thread streams, uncompressed, in the time that a worker takes to start and be of use. */
const BYTES_PER_HELPER = 150e6

/** How many workers it pays to start for so many pages. */
export function helperCount({ header, rows }: Layout, pageCount: number, { reuse, threads }: BatchOptions): number {
  const effort = (rows.compression === Compression.None ? 1 : 4) * (reuse ? 1 : 3)
  const worthwhile = Math.floor((pageCount * header.pageSize * effort) / BYTES_PER_HELPER)
  return worthwhile && Math.min(worthwhile, mostHelpers(threads))
}

export function sharesMemory(layout: Layout, options: BatchOptions): boolean {
  return platform.sharesMemory && options.reuse === true && helperCount(layout, layout.header.pageCount, options) > 0
}
