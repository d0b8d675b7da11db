import type { Cancellation } from '../input/cancellation.js'
import type { ByteSink } from './byte-sink.js'
import type { Patch } from './file-builder.js'
import type { Spool } from './spool.js'

/** Sends a file's chunks to a sink, one behind the encoder. Patches that the sink cannot take are made in a spool. */
export class Output {
  size = 0
  readonly #sink: ByteSink
  readonly #spool: Spool | undefined
  readonly #cancellation: Cancellation
  #writing: Promise<unknown> = Promise.resolve()

  constructor(sink: ByteSink, needsPatches: boolean, spool: Spool, cancellation: Cancellation) {
    this.#cancellation = cancellation
    this.#sink = sink
    this.#spool = needsPatches && !sink.patch ? spool : undefined
  }

  #waitFor(call: unknown): Promise<unknown> {
    return this.#cancellation.race(Promise.resolve(call))
  }

  async add(chunk: Uint8Array): Promise<void> {
    await this.#writing
    await this.#cancellation.checkpoint()
    this.size += chunk.length
    this.#writing = this.#spool ? this.#spool.add(chunk) : this.#waitFor(this.#sink.write(chunk))
    // A failure surfaces at the next await, and must not count as unhandled until then.
    this.#writing.catch(() => {})
  }

  /** No write is under way after this, unless a signal cut the wait short. */
  async settle(): Promise<void> {
    await this.#writing.catch(() => {})
  }

  async finish(patches: readonly Patch[]): Promise<void> {
    await this.#writing
    if (!this.#spool) {
      for (const { bytes, offset } of patches) await this.#waitFor(this.#sink.patch!(bytes, offset))
      return
    }
    let start = 0
    for await (const chunk of this.#spool.records()) {
      await this.#cancellation.checkpoint()
      const end = start + chunk.length
      // Chunks are whole pages, and no patch spans two.
      for (const { bytes, offset } of patches) if (offset >= start && offset < end) chunk.set(bytes, offset - start)
      await this.#waitFor(this.#sink.write(chunk))
      start = end
    }
  }
}
