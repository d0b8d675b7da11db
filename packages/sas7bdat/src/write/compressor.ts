import { WORKER_SCRIPT } from '../generated/write-worker.js'
import type { Cancellation } from '../input/cancellation.js'
import { Helper, mostHelpers } from '../platform/helper.js'
import { type Packed, type PackerSetup, packer } from './packer.js'

/** A worker is started each time this much has gone by. */
const BYTES_PER_HELPER = 2 ** 24
const JOBS_PER_HELPER = 4
/** Slices wait for their turn in no more memory than this. */
const MOST_QUEUED_BYTES = 2 ** 23

interface Slice {
  readonly size: number
  packed?: Packed
  helper?: Helper<Uint8Array, Packed>
  done?: Promise<void>
}

/** Compresses slices of rows, on a worker where one is free, and gives them back in order. */
export class Compressor {
  readonly #setup: PackerSetup
  readonly #pack: (rows: Uint8Array) => Packed
  readonly #cancellation: Cancellation
  readonly #threads: number | undefined
  readonly #helpers: Helper<Uint8Array, Packed>[] = []
  readonly #queue: Slice[] = []
  #queued = 0
  #total = 0

  constructor(setup: PackerSetup, threads: number | undefined, cancellation: Cancellation) {
    this.#setup = setup
    this.#pack = packer(setup)
    this.#threads = threads
    this.#cancellation = cancellation
    cancellation.onCancel(() => {
      for (const helper of this.#helpers) helper.stop()
    })
  }

  add(rows: Uint8Array): void {
    const helpers = this.#helpers
    this.#total += rows.length
    this.#queued += rows.length
    if (this.#total > (helpers.length + 1) * BYTES_PER_HELPER && helpers.length < mostHelpers(this.#threads)) {
      helpers.push(new Helper(WORKER_SCRIPT, this.#setup))
    }
    for (const helper of helpers) helper.poll()
    const helper = helpers.find(({ isReady, load }) => isReady && load < JOBS_PER_HELPER)
    const slice: Slice = { size: rows.length, helper, packed: helper ? undefined : this.#pack(rows) }
    this.#queue.push(slice)
    if (!helper) return
    // Kept, in case the worker fails.
    const copy = rows.slice()
    helper.load++
    slice.done = helper.run(copy, []).then(({ bytes, lengths }) => {
      slice.packed = bytes && lengths ? { bytes, lengths } : this.#pack(copy)
    })
  }

  /** The slices whose turn has come; at the end, all. */
  async *take(isEnd: boolean): AsyncGenerator<Packed> {
    for (
      let [slice] = this.#queue;
      slice && (slice.packed || isEnd || this.#queued > MOST_QUEUED_BYTES);
      [slice] = this.#queue
    ) {
      if (!slice.packed) await this.#cancellation.race(slice.helper!.waitFor(slice.done!))
      this.#queue.shift()
      this.#queued -= slice.size
      yield slice.packed!
    }
  }
}
