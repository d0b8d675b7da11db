import { pipeline, Readable } from 'node:stream'
import { promisify } from 'node:util'
import { createGunzip, gzip } from 'node:zlib'
import { type ByteSink, openInput, SasError } from '@unsas/sas7bdat/io'
import { type Content, contentOf } from './content.js'

const CHUNKED = { chunkSize: 2 ** 20 }
/** On tables, the usual 6 takes twice as long for a few percent. */
const LEVEL = 3
/** Node's thread pool has four threads. */
const MEMBERS_AT_ONCE = 4

async function* inflated(packed: Content): AsyncGenerator<Uint8Array> {
  try {
    yield* pipeline(Readable.from(packed.chunks(), { highWaterMark: 2 }), createGunzip(CHUNKED), () => {})
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException
    if (!code.startsWith('Z_')) throw cause
    const isCut = code === 'Z_BUF_ERROR'
    const what = isCut ? 'ends too early' : `is damaged (${message})`
    throw new SasError(isCut ? 'TRUNCATED' : 'DAMAGED', `The gzip data ${what}. Copy it again in full.`, { cause })
  }
}

export function gunzipped(packed: Content): Promise<Content> {
  const origin = { title: packed.title, name: packed.name.replace(/\.gz$/i, ''), rereadable: packed.rereadable }
  return contentOf(origin, () => openInput(inflated(packed)), packed)
}

/** Compresses what is written to it. Each megabyte is a gzip member of its own, so that several are packed at once. */
export function gzipping(target: ByteSink): ByteSink & { packedSize(): number } {
  const packing: Promise<Buffer>[] = []
  let size = 0
  async function drainTo(count: number): Promise<void> {
    while (packing.length > count) {
      const member = await packing.shift()!
      size += member.length
      await target.write(member)
    }
  }
  async function write(bytes: Uint8Array): Promise<void> {
    for (let at = 0; at === 0 || at < bytes.length; at += CHUNKED.chunkSize) {
      packing.push(promisify(gzip)(bytes.subarray(at, at + CHUNKED.chunkSize), { ...CHUNKED, level: LEVEL }))
      await drainTo(MEMBERS_AT_ONCE - 1)
    }
  }
  return {
    packedSize: () => size,
    write,
    async commit() {
      if (size + packing.length === 0) await write(new Uint8Array())
      await drainTo(0)
      await target.commit()
    },
    abort: (reason) => target.abort(reason),
  }
}
