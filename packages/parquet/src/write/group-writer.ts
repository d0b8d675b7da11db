import { type Field, isText, widthOf } from '@unsas/transfer'
import { storageOf } from './columns.js'
import type { Engine } from './engine.js'
import { rowGroupOf } from './footer.js'
import { type Compression, Counter, type Job, Result } from './job.js'
import type { Load } from './load.js'
import type { Parts } from './parts.js'

/** About what a column adds to a row group in page headers and footer. */
const CHUNK_OVERHEAD = 100
/** A part ends at the first row group that brings it between these shares of its size. */
const [FULL, OVERFULL] = [0.94, 1.08]

/** Rows of a load that are being encoded. */
interface Attempt {
  readonly load: Load
  readonly from: number
  readonly job: Job
}

/** Turns loads into row groups, and cuts them so that each part has its size. */
export class GroupWriter {
  readonly #engine: Engine
  readonly #parts: Parts
  readonly #partBytes: number
  readonly #helpers: number
  readonly #names: Uint8Array[]
  readonly #columns: Pick<Job, 'compression' | 'storages' | 'strides' | 'isUtf8'>
  /** Encoded bytes for each byte of a load, when last seen. */
  #ratio = 0.5
  #attempt: Attempt | undefined

  constructor(
    engine: Engine,
    parts: Parts,
    fields: readonly Field[],
    partBytes: number,
    compression: Compression,
    helpers: number,
  ) {
    this.#engine = engine
    this.#parts = parts
    // Parts that were mostly footer would never hold the table.
    this.#partBytes = Math.max(partBytes, 2 * (parts.overhead + CHUNK_OVERHEAD * fields.length))
    this.#helpers = helpers
    this.#names = fields.map(({ name }) => Buffer.from(name))
    this.#columns = {
      compression,
      storages: Uint8Array.from(fields, storageOf),
      strides: Uint8Array.from(fields, (field) => (isText(field) ? 0 : widthOf(field))),
      isUtf8: Uint8Array.from(fields, ({ type }) => Number(type === 'string')),
    }
  }

  get isSettled(): boolean {
    return !this.#attempt
  }

  #begin(load: Load, from: number, rowCount: number): void {
    const columnCount = this.#names.length
    // Snappy can add a sixth. A row group of few rows is mostly headers and bounds.
    const outputSize = Math.ceil(1.5 * load.size) + 512 * columnCount
    const job = {
      ...this.#columns,
      slices: load.slices(from, rowCount),
      rowCount,
      longest: load.longest,
      output: this.#engine.region('output', outputSize),
      outputSize,
      counters: new Int32Array(new SharedArrayBuffer(4 * Counter.count)),
      results: new Uint32Array(new SharedArrayBuffer(4 * Result.count * columnCount)),
    }
    this.#attempt = { load, from, job }
    this.#engine.start(job, this.#helpers)
  }

  /** Starts on a load's rows from `from` on: all of them, or as many as should fill the part. */
  async start(load: Load, from = 0): Promise<void> {
    const parts = this.#parts
    if (parts.size >= FULL * this.#partBytes) await parts.close(false)
    const rowBytes = (this.#ratio * load.size) / load.rowCount
    const left = load.rowCount - from
    const fits = parts.size + left * rowBytes < ((1 + OVERFULL) / 2) * this.#partBytes
    this.#begin(load, from, fits ? left : Math.ceil((this.#partBytes - parts.size) / rowBytes))
  }

  /** Writes the load that was started. */
  async finish(): Promise<void> {
    const parts = this.#parts
    while (this.#attempt) {
      const { load, from, job } = this.#attempt
      await this.#engine.finish(job)
      this.#attempt = undefined
      const group = rowGroupOf(job, this.#engine.memory.buffer, this.#names, parts.offset)
      const size = group.size + group.footer.length
      const isOver = parts.size + size > OVERFULL * this.#partBytes
      this.#ratio = size / (load.size || 1) / (job.rowCount / load.rowCount)
      if (isOver && job.rowCount > 1) {
        this.#begin(load, from, Math.max(1, Math.floor((job.rowCount * (this.#partBytes - parts.size)) / size)))
      } else if (isOver && !parts.isEmpty) {
        await parts.close(false)
        await this.start(load, from)
      } else {
        await parts.append(group)
        if (from + job.rowCount < load.rowCount) await this.start(load, from + job.rowCount)
      }
    }
  }
}
