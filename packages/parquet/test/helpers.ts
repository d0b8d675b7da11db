import { memoryFile } from '@unsas/fixtures'
import { parquetSink } from '@unsas/parquet'
import { copy } from '@unsas/transfer'

export async function encoded(source, options = {}) {
  const file = memoryFile()
  await copy(source, parquetSink(file, options))
  return file.bytes()
}

/** Numbers from 0 to 1, the same on each run. */
export function randoms(seed = 1) {
  let state = seed
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32
  }
}

export const column = (length, make) => Array.from({ length }, (_, row) => make(row))
