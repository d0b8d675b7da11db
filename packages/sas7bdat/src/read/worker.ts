// Runs in a worker thread. build.js bundles this file into a string, so that no bundler has to find it.
import { type Decoded, type DecodePlan, Decoder } from '../kernel/decoder.js'
import type { KernelCode } from '../kernel/instance.js'

export interface Setup {
  readonly code: KernelCode
  readonly plan: DecodePlan
  readonly descriptor: number | undefined
  readonly slots: number
}

export interface Job {
  readonly firstPage: number
  readonly pageCount: number
  /** Where the pages are in the file, unless they come along in `bytes`. */
  readonly offset: number
  readonly bytes: ArrayBuffer | undefined
  /** The place in shared memory to leave the last batch. Without one, it is copied out like the others. */
  readonly slot: number | undefined
}

/** One for the setup, then one for each job, in order. */
export interface Reply {
  readonly memory?: ArrayBufferLike
  /** Left out if the pages are anything but routine. The calling thread then decodes them itself. */
  readonly batches?: Decoded[]
  readonly bytes?: ArrayBuffer
}

type ReadSync = (descriptor: number, into: Uint8Array, at: number, length: number, position: number) => number

/** Pages that expand beyond this are not held in memory all at once. */
const MOST_BYTES = 2 ** 26

export function serve(post: (reply: Reply, transfer: ArrayBuffer[]) => void, readSync?: ReadSync) {
  let decoder: Decoder
  let descriptor: number | undefined

  function decode({ firstPage, pageCount, offset, bytes, slot }: Job, transfer: ArrayBuffer[]): Decoded[] | undefined {
    const { exports, batchRows } = decoder
    const input = decoder.input(pageCount)
    if (bytes) input.set(new Uint8Array(bytes, 0, input.length))
    else if (readSync!(descriptor!, input, 0, input.length, offset) < input.length) return undefined
    const listed = exports.listRows(firstPage, pageCount)
    if (exports.fault.value || exports.movedCount.value) return undefined
    const batches: Decoded[] = []
    for (let first = 0, size = 0; first < listed; first += batchRows) {
      const decoded = size < MOST_BYTES && decoder.decode(first, Math.min(batchRows, listed - first), slot)
      if (!decoded) return undefined
      if (slot !== undefined && first + batchRows >= listed) return [...batches, decoded]
      const copy = decoder.copy(decoded)
      batches.push(copy)
      transfer.push(copy.buffer)
      size += copy.buffer.byteLength
    }
    return batches
  }

  return (message: Setup | Job): void => {
    if ('code' in message) {
      decoder = new Decoder(message.code, message.plan, message.slots)
      descriptor = message.descriptor
      post(message.code.shared ? { memory: decoder.bytes.buffer } : {}, [])
      return
    }
    const transfer = message.bytes ? [message.bytes] : []
    post({ batches: decode(message, transfer), bytes: message.bytes }, transfer)
  }
}
