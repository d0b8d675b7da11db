import { SasError } from '../errors.js'
import type { Files } from './files.js'

export const files: Files = {
  async create() {
    throw new SasError('IO', 'A browser cannot write to a path. Pass a ByteSink.')
  },
  // A browser moves large Blobs to disk by itself.
  async scratch() {
    let blob = new Blob()
    return {
      async append(bytes) {
        blob = new Blob([blob, bytes as Uint8Array<ArrayBuffer>])
      },
      async read(into, offset) {
        const bytes = new Uint8Array(await blob.slice(offset, offset + into.length).arrayBuffer())
        into.set(bytes)
        return bytes.length
      },
      async close() {},
    }
  },
}
