import { Block } from './block.js'
import { forge, HEADER_SIZE } from './forge.js'
import type { FileSpec } from './spec.js'

/** A file of any size that is never held in memory: 64-bit and little-endian, with one page of rows repeated. */
export function forgeRepeating(spec: Omit<FileSpec, 'bits' | 'bigEndian' | 'aligned' | 'headerSize'>, size: number) {
  const file = forge(spec)
  const pageSize = file.readUInt32LE(204)
  const pageCount = (file.length - HEADER_SIZE) / pageSize
  // The second page must be full, and hold nothing but rows.
  if (pageCount < 4) throw new Error('The spec needs more rows.')
  const page = Buffer.from(file.subarray(HEADER_SIZE + pageSize, HEADER_SIZE + 2 * pageSize))
  const rowsPerPage = page.readUInt16LE(34)
  const added = Math.ceil((size - file.length) / pageSize)
  const rowCount = spec.rows.length + added * rowsPerPage
  const rowSize = HEADER_SIZE + Number(file.readBigUInt64LE(HEADER_SIZE + 40))
  const patch = (at: number, value: number) => file.set(new Block(8, spec).word(0, value).bytes, at)
  patch(208, pageCount + added)
  patch(rowSize + 48, rowCount)
  patch(rowSize + 560, Number(file.readBigUInt64LE(rowSize + 560)) + added)

  const from = HEADER_SIZE + 2 * pageSize
  const to = from + added * pageSize
  return {
    size: file.length + added * pageSize,
    rowCount,
    read(into: Uint8Array, offset: number): number {
      for (let filled = 0; filled < into.length; ) {
        const at = offset + filled
        const piece =
          at < from
            ? file.subarray(at, from)
            : at < to
              ? page.subarray((at - from) % pageSize)
              : file.subarray(at - to + from)
        if (piece.length === 0) return filled
        into.set(piece.subarray(0, into.length - filled), filled)
        filled += piece.length
      }
      return into.length
    },
  }
}
