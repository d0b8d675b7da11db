import { SasError, truncated } from '../errors.js'
import type { Input } from './byte-source.js'

export type ByteStream = AsyncIterable<Uint8Array> | ReadableStream<Uint8Array>

const BLOCK = 2 ** 18
const LOOK_BACK = 16 * 2 ** 20
const LOOK_AHEAD = 64 * 2 ** 20

function puller(stream: ByteStream): { next(): Promise<{ done?: boolean; value?: unknown }>; stop(): unknown } {
  if ('getReader' in stream) {
    const reader = stream.getReader()
    return { next: () => reader.read(), stop: () => reader.cancel() }
  }
  const iterator = stream[Symbol.asyncIterator]()
  // An iterator's `return` waits behind a pending `next`; destroying a Node stream does not.
  const { destroy, on } = stream as { destroy?: () => void; on?: (event: string, listener: () => void) => void }
  // The iterator reports a failure. One that comes with nobody reading must not crash the process.
  on?.call(stream, 'error', () => {})
  return { next: () => iterator.next(), stop: () => (destroy ? destroy.call(stream) : iterator.return?.()) }
}

function outOfReach(what: string): SasError {
  return new SasError(
    'NOT_SEEKABLE',
    `A forward-only stream cannot give this: ${what}. Save it to a file and open that.`,
  )
}

/** A stream as a source that can be read within a window around the reader's position. */
export function streamInput(stream: ByteStream): Input {
  const { next, stop } = puller(stream)
  const blocks = new Map<number, Uint8Array>()
  const spare: Uint8Array[] = []
  let position = 0
  /** Blocks before this one are gone. */
  let firstBlock = 0
  let arrived = 0
  let ended = false
  let pulling: Promise<void> | undefined

  // Chunks are copied, since a producer may fill the same buffer again.
  async function pull(): Promise<void> {
    const { done, value: chunk } = await next()
    pulling = undefined
    ended = done === true
    if (ended) return
    if (!ArrayBuffer.isView(chunk))
      throw new SasError('IO', 'The stream gives text or objects. Open it in binary mode.')
    for (let used = 0; used < chunk.byteLength; ) {
      const index = Math.floor(arrived / BLOCK)
      const count = Math.min(chunk.byteLength - used, BLOCK - (arrived % BLOCK))
      if (index >= firstBlock) {
        const block = blocks.get(index) ?? spare.pop() ?? new Uint8Array(BLOCK)
        block.set(new Uint8Array(chunk.buffer, chunk.byteOffset + used, count), arrived % BLOCK)
        blocks.set(index, block)
      }
      used += count
      arrived += count
    }
  }

  return {
    size: Number.POSITIVE_INFINITY,
    async read(into, offset) {
      if (offset > Math.max(arrived, position + LOOK_AHEAD)) {
        throw outOfReach('the file keeps amended names, labels or formats, or a moved row, more than 64 MiB further on')
      }
      while (arrived <= offset && !ended) {
        pulling ??= pull()
        await pulling
      }
      if (arrived < offset) throw truncated(arrived, offset + into.length)
      if (arrived === offset) return 0
      const block = blocks.get(Math.floor(offset / BLOCK))
      if (!block) throw outOfReach('a second read, or a moved row, needs bytes that have gone by')
      const start = offset % BLOCK
      const count = Math.min(into.length, BLOCK - start, arrived - offset)
      into.set(block.subarray(start, start + count))
      return count
    },
    advance(offset) {
      position = Math.max(position, offset)
      firstBlock = Math.floor((position - LOOK_BACK) / BLOCK)
      for (const [index, block] of blocks) {
        if (index >= firstBlock) break
        blocks.delete(index)
        spare.push(block)
      }
    },
    close() {
      // Not awaited: a stalled producer must not hold up the close.
      Promise.resolve(stop()).catch(() => {})
    },
  }
}
