import { SasError } from '@unsas/sas7bdat/adapter'
import { type Batch, laidOutSize, layOut } from '@unsas/transfer'
import type { Engine } from './engine.js'
import type { Slice } from './job.js'

/** It leaves room in the kernel's 4 GiB for two loads, the output and a page for each thread. */
const MOST_BATCH_BYTES = 2 ** 28

/** Batches that wait in the engine's memory. They become one row group, or more where a part ends among them. */
export class Load {
  rowCount = 0
  size = 0
  /** The most bytes that one text can have. */
  longest = 0
  readonly #slices: Slice[] = []
  readonly #engine: Engine
  readonly #name: string
  readonly #room: number
  #at: number | undefined

  /** Loads of one name share their memory. */
  constructor(engine: Engine, name: string, room: number) {
    this.#engine = engine
    this.#name = name
    this.#room = room
  }

  /** False if there is no room. An empty load takes any batch. */
  add(batch: Batch, mostBytes: number, mostRows: number): boolean {
    const size = laidOutSize(batch)
    if (this.rowCount && (this.size + size > mostBytes || this.rowCount + batch.rowCount > mostRows)) return false
    if (size > MOST_BATCH_BYTES)
      throw new SasError('UNSUPPORTED', 'A row has more than 256 MiB. Leave its largest columns out with --columns.')
    this.#at ??= this.#engine.region(this.#name, Math.max(this.#room, size))
    layOut(batch, this.#engine.memory.buffer, this.#at + this.size)
    this.#slices.push({ records: this.#at + this.size, first: 0, count: batch.rowCount })
    for (const { offsets, values } of batch.columns) if (offsets) this.longest = Math.max(this.longest, values.length)
    this.rowCount += batch.rowCount
    this.size += size
    return true
  }

  slices(from: number, rowCount: number): Slice[] {
    let start = 0
    return this.#slices.flatMap(({ records, count }) => {
      const [first, end] = [Math.max(0, from - start), Math.min(count, from + rowCount - start)]
      start += count
      return first < end ? { records, first, count: end - first } : []
    })
  }
}
