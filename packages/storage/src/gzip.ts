import { pipeline, Readable } from 'node:stream'
import { createGunzip, createGzip } from 'node:zlib'
import { type ByteSink, openInput, SasError } from '@unsas/sas7bdat/io'
import { type Content, contentOf } from './content.js'

const CHUNKED = { chunkSize: 2 ** 20 }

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

/** Compresses what is written to it. */
export function gzipping(target: ByteSink): ByteSink & { packedSize(): number } {
  let size = 0
  const gzip = createGzip(CHUNKED)
  const draining = (async () => {
    for await (const chunk of gzip) {
      size += chunk.length
      await target.write(chunk)
    }
  })()
  draining.catch(() => {})
  return {
    packedSize: () => size,
    write: (bytes) =>
      new Promise<void>((resolve, reject) => {
        // A stream that is destroyed never answers the write under way.
        const stop = () => draining.catch(reject)
        gzip.once('close', stop)
        gzip.write(bytes, (error) => (error ? stop() : resolve(void gzip.off('close', stop))))
      }),
    async commit() {
      gzip.end()
      await draining
      await target.commit()
    },
    async abort(reason) {
      gzip.destroy()
      await draining.catch(() => {})
      await target.abort(reason)
    },
  }
}
