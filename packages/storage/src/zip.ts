import { posix } from 'node:path'
import { type ByteSource, openInput, readUpTo, SasError } from '@unsas/sas7bdat/io'
import { configure, type FileEntry, Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js'
import { type Content, contentOf } from './content.js'

configure({ useWebWorkers: false, chunkSize: 2 ** 20 })

class RangeReader extends Reader<ByteSource> {
  readonly #source: ByteSource

  constructor(source: ByteSource) {
    super(source)
    this.#source = source
    this.size = source.size
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - offset)))
    return bytes.subarray(0, await readUpTo(this.#source, bytes, offset))
  }
}

function damaged(cause: unknown): SasError {
  if (cause instanceof SasError) return cause
  const why = (cause as Error | undefined)?.message || 'it does not decompress'
  return new SasError('DAMAGED', `The zip archive cannot be read: ${why}. Copy it again in full.`, { cause })
}

async function* inflated(entry: FileEntry): AsyncGenerator<Uint8Array> {
  if (entry.encrypted)
    throw new SasError('ENCRYPTED', `${entry.filename} has a password in its zip archive. Extract it first.`)
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>()
  const writing = entry.getData(writable, { checkSignature: true })
  writing.catch((error) => writable.abort(error)).catch(() => {})
  try {
    yield* readable
    await writing
  } catch (cause) {
    throw damaged(cause)
  }
}

export interface Archive {
  /** The files' paths in it, less the Finder's own. */
  readonly members: readonly string[]
  /** Closing the result closes the archive. */
  open(member: string): Promise<Content>
}

export async function archiveOf(zip: Content & { source: ByteSource }): Promise<Archive> {
  const entries = await new ZipReader(new RangeReader(zip.source))
    .getEntries()
    .catch((cause) => Promise.reject(damaged(cause)))
  const files = new Map(
    entries.flatMap((entry) =>
      entry.directory || /(^|\/)(__MACOSX\/|\.[^./])/.test(entry.filename) ? [] : [[entry.filename, entry] as const],
    ),
  )
  return {
    members: [...files.keys()],
    open(member) {
      const origin = { title: `${zip.title}/${member}`, name: posix.basename(member), rereadable: true }
      return contentOf(origin, () => openInput(inflated(files.get(member)!)), zip)
    },
  }
}
