import { BLOCK_ROWS, Compression, EntryField, Fault, State } from '../src/kernel/abi'
import { fail } from './fault'
import { copyOvershooting, field } from './memory'
import { expandRdc } from './rdc'
import { expandRle } from './rle'
import { compression, entries, expanded, rowLength } from './settings'

/** The addresses of the rows being decoded. The last is repeated up to a multiple of 8, so loops need no tail. */
export const rows: usize = memory.data(4 * (BLOCK_ROWS + 8), 16)

// @inline
export function rowAt(table: usize, index: i32): usize {
  return load<u32>(table + 4 * index)
}

// @inline
function expandRows(first: u32, count: u32, rdc: bool): bool {
  const size = rowLength
  let target = expanded
  let entry = entries + first * 4 * EntryField.Count
  for (let row: u32 = 0; row < count; row++) {
    let address: usize = field(entry, EntryField.Address)
    if (field(entry, EntryField.State) === State.Compressed) {
      const length = field(entry, EntryField.Length)
      const sound = rdc ? expandRdc(address, length, target, size) : expandRle(address, length, target, size)
      if (!sound) return fail(Fault.Decompression, field(entry, EntryField.Place), 0)
      address = target
      target += size
    }
    store<u32>(rows + 4 * row, address)
    entry += 4 * EntryField.Count
  }
  return true
}

function expandRleRows(first: u32, count: u32): bool {
  return expandRows(first, count, false)
}

function expandRdcRows(first: u32, count: u32): bool {
  return expandRows(first, count, true)
}

/** Fills `rows` from the listed rows, expanding those that are compressed. */
export function loadBlock(first: u32, count: u32): bool {
  if (!rowLength) return true
  if (compression === Compression.None) copyOvershooting(rows, entries + 4 * first, 4 * count)
  else if (!(compression === Compression.Rle ? expandRleRows(first, count) : expandRdcRows(first, count))) return false
  const last = v128.load32_splat(rows + 4 * (count - 1))
  v128.store(rows + 4 * count, last)
  v128.store(rows + 4 * count, last, 16)
  return true
}
