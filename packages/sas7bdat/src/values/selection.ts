import type { ReadOptions } from '../dataset.js'

/** Where part `index` of `count` starts. Exact for any length. */
export const cutAt = (length: number, index: number, count: number): number =>
  Number((BigInt(length) * BigInt(index)) / BigInt(count))

/** The rows that the options select. With no partition, `rowCount` may be infinite. */
export function rowRangeOf(
  rowCount: number,
  { offset = 0, limit = rowCount, partition }: ReadOptions,
): { from: number; take: number } {
  const from = Math.min(offset, rowCount)
  const take = Math.min(limit, rowCount - from)
  if (!partition) return { from, take }
  const start = cutAt(take, partition.index, partition.count)
  return { from: from + start, take: cutAt(take, partition.index + 1, partition.count) - start }
}
