import { platform } from '#platform'
import { SasError } from '../errors.js'
import type { ByteSource, Input } from './byte-source.js'
import { httpInput } from './http.js'
import { type ByteStream, streamInput } from './stream.js'

/** A string is a path or a URL; in a browser, always a URL. */
export type SasInput = string | URL | Blob | Uint8Array | ArrayBuffer | ByteSource | ByteStream

function memoryInput(bytes: Uint8Array): Input {
  return {
    size: bytes.length,
    read(into, offset) {
      into.set(bytes.subarray(offset, offset + into.length))
      return into.length
    },
  }
}

function blobInput(blob: Blob): Input {
  return {
    size: blob.size,
    remote: true,
    async read(into, offset) {
      const bytes = new Uint8Array(await blob.slice(offset, offset + into.length).arrayBuffer())
      into.set(bytes)
      return bytes.length
    },
  }
}

export async function openInput(input: SasInput, signal?: AbortSignal): Promise<Input> {
  if (typeof input === 'string' || input instanceof URL) {
    const place = platform.locate(input)
    return place instanceof URL ? httpInput(place, signal) : place
  }
  if (ArrayBuffer.isView(input)) return memoryInput(new Uint8Array(input.buffer, input.byteOffset, input.byteLength))
  if (typeof input === 'object' && input !== null) {
    if ('byteLength' in input) return memoryInput(new Uint8Array(input))
    if ('size' in input && 'slice' in input) return blobInput(input)
    if ('size' in input && typeof input.read === 'function' && Number.isSafeInteger(input.size)) {
      return {
        size: input.size,
        remote: true,
        read: (into, offset) => input.read(into, offset),
        close: () => input.close?.(),
      }
    }
    if ('getReader' in input || Symbol.asyncIterator in input) return streamInput(input)
  }
  throw new SasError('BAD_OPTION', 'The input must be a path, a URL, a Blob, bytes, a ByteSource or a stream of bytes.')
}

/** Closes a stream or source that will not be read after all. */
export async function discardInput(input: SasInput): Promise<void> {
  if (typeof input !== 'string' && !(input instanceof URL))
    await (await openInput(input).catch(() => undefined))?.close?.()
}
