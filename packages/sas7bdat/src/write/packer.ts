// Runs on the calling thread and in workers. build.js bundles this file into a string for those.
import type { Compression } from '../kernel/abi.js'
import { Instance, type KernelCode } from '../kernel/instance.js'

export interface PackerSetup {
  readonly code: KernelCode
  readonly rowLength: number
  readonly compression: Compression
  readonly mostRows: number
}

/** The first row is last in `bytes`, as on a page. One as long as a whole row is not compressed. */
export interface Packed {
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly lengths: Uint32Array<ArrayBuffer>
}

export function packer({ code, rowLength, compression, mostRows }: PackerSetup): (rows: Uint8Array) => Packed {
  const size = mostRows * rowLength
  const sizes = { rows: size, scrap: Math.ceil(1.25 * rowLength), packed: size, lengths: 4 * mostRows }
  const { bytes, regions, exports } = new Instance<keyof typeof sizes, { packRows(count: number): number }>(
    code,
    { rowLength, compression },
    sizes,
    () => ({ encodeCharacter: () => 0 }),
  )
  return (rows) => {
    const count = rows.length / rowLength
    bytes.set(rows, regions.rows)
    const top = exports.packRows(count)
    return {
      bytes: bytes.slice(regions.packed + top, regions.packed + rows.length),
      lengths: new Uint32Array(bytes.buffer, regions.lengths, count).slice(),
    }
  }
}

export function serve(post: (reply: Partial<Packed>, transfer: ArrayBuffer[]) => void) {
  let pack: ReturnType<typeof packer>
  return (message: PackerSetup | Uint8Array): void => {
    if ('code' in message) {
      pack = packer(message)
      post({}, [])
      return
    }
    const packed = pack(message)
    post(packed, [packed.bytes.buffer, packed.lengths.buffer])
  }
}
