import { Block, bytesOf } from './block.js'
import type { Cell, FileSpec } from './spec.js'

export interface RowShape {
  readonly offsets: number[]
  readonly length: number
}

/** As in SAS, 8-byte numerics come first, so offsets are not in column order. */
export function rowShape({ columns, compression = 'none', terse }: FileSpec): RowShape {
  const isDouble = (i: number) => columns[i]!.type === 'number' && columns[i]!.length === 8
  const offsets: number[] = []
  let length = 0
  for (const i of [...columns.keys()].sort((a, b) => Number(isDouble(b)) - Number(isDouble(a)))) {
    offsets[i] = length
    length += columns[i]!.length
  }
  const isPadded = compression === 'none' && !terse && columns.some((_, i) => isDouble(i))
  return { offsets, length: isPadded ? Math.ceil(length / 8) * 8 : length }
}

function missingByte(cell: Cell, { missingScheme }: FileSpec): number {
  const letter = cell === null ? '.' : `${cell}`.charAt(1)
  if (missingScheme !== 'letter') return 0xff - '_.ABCDEFGHIJKLMNOPQRSTUVWXYZ'.indexOf(letter)
  return 0xff - (letter === '_' ? 0x2d : letter.charCodeAt(0))
}

export function encodeRow(spec: FileSpec, shape: RowShape, cells: Cell[]): Uint8Array {
  const row = new Block(shape.length, spec, 0x20)
  spec.columns.forEach(({ type, length }, i) => {
    const cell = cells[i] ?? null
    const at = shape.offsets[i]!
    if (type === 'number')
      row.double(at, typeof cell === 'number' ? cell : { missing: missingByte(cell, spec) }, length)
    else if (cell !== null) row.put(at, bytesOf(typeof cell === 'number' ? `${cell}` : cell).subarray(0, length))
  })
  return row.bytes
}
