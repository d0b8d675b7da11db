import { TempFolder } from '@unsas/storage'
import type { RunOptions } from './options.js'

/** What the steps of one table's work share. */
export interface Job extends RunOptions {
  readonly temp: TempFolder
  /** Closes the item when the job ends. */
  hold<Item extends { close(): unknown }>(item: Item): Item
}

export async function inJob<Result>(
  { threads, tempDir, signal, onNotice, onProgress }: RunOptions,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  const temp = new TempFolder(tempDir)
  const held: { close(): unknown }[] = [temp]
  const hold: Job['hold'] = (item) => {
    held.push(item)
    return item
  }
  const told = new Set<string>()
  // A second pass meets the same things again.
  const tellOnce = (notice: string) => told.size < told.add(notice).size && onNotice?.(notice)
  try {
    signal?.throwIfAborted()
    return await work({ threads, tempDir, signal, onProgress, onNotice: tellOnce, temp, hold })
  } catch (error) {
    // Stopping makes other things fail.
    signal?.throwIfAborted()
    throw error
  } finally {
    for (const item of held.reverse()) await Promise.allSettled([(async () => item.close())()])
  }
}

/** For a source that the job closes. */
export const lent = <Item extends { close(): unknown }>(item: Item): Item => ({ ...item, async close() {} })
