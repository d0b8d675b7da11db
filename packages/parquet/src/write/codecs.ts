import { createRequire } from 'node:module'
import type { Compression } from './job.js'

const require = createRequire(import.meta.url)

/** The members of CompressionCodec. */
export const CODEC_IDS: Record<Compression, number> = { none: 0, snappy: 1, zstd: 6 }

const ZSTD_LEVEL = 1

/** What it gives is the caller's to keep. */
export function compressorFor(compression: Compression): (bytes: Buffer) => Uint8Array {
  if (compression === 'none') return (bytes) => Buffer.from(bytes)
  if (compression === 'snappy') return (require('snappy') as typeof import('snappy')).compressSync
  const encoder = new (require('@toondepauw/node-zstd') as typeof import('@toondepauw/node-zstd')).Encoder(ZSTD_LEVEL)
  return (bytes) => encoder.encodeSync(bytes)
}
