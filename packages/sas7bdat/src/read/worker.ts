// Runs in a worker thread. build.js bundles this file into a string, so that no bundler has to find it.
import { type DecodePlan, Decoder } from '../kernel/decoder.js'

export interface Setup {
  readonly module: WebAssembly.Module
  readonly plan: DecodePlan
  readonly descriptor: number | undefined
}

export interface Job {
  readonly firstPage: number
  readonly pageCount: number
  /** Where the pages are in the file, unless they come along in `bytes`. */
  readonly offset: number
  readonly bytes: ArrayBuffer | undefined
  /** A batch's buffer that the caller has finished with. */
  readonly spare: ArrayBuffer | undefined
}

export interface Decoded {
  readonly buffer: ArrayBuffer
  readonly rowCount: number
  readonly sawUtf8: boolean
  readonly sawOther: boolean
}

/** One for each job, in order, after one that says that the worker is ready. */
export interface Reply {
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

  function decode({ firstPage, pageCount, offset, bytes, spare }: Job): Decoded[] | undefined {
    const { exports, batchRows } = decoder
    const input = decoder.input(pageCount)
    if (bytes) input.set(new Uint8Array(bytes, 0, input.length))
    else if (readSync!(descriptor!, input, 0, input.length, offset) < input.length) return undefined
    const listed = exports.listRows(firstPage, pageCount)
    if (exports.fault.value || exports.movedCount.value) return undefined
    const batches: Decoded[] = []
    for (let first = 0, size = 0; first < listed; first += batchRows) {
      const rowCount = Math.min(batchRows, listed - first)
      if (size > MOST_BYTES || !exports.decodeRows(first, rowCount)) return undefined
      const buffer = decoder.copyBatch(first ? undefined : spare)
      batches.push({ buffer, rowCount, sawUtf8: !!exports.sawUtf8.value, sawOther: !!exports.sawOther.value })
      size += buffer.byteLength
    }
    return batches
  }

  return (message: Setup | Job): void => {
    if ('module' in message) {
      decoder = new Decoder(message.module, message.plan)
      descriptor = message.descriptor
      post({}, [])
      return
    }
    const { bytes } = message
    const batches = decode(message)
    post({ batches, bytes }, [...(batches ?? []).map(({ buffer }) => buffer), ...(bytes ? [bytes] : [])])
  }
}
