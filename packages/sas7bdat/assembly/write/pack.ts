import { Compression, State } from '../../src/kernel/abi'
import { POINTER_SIZE } from '../../src/write/abi'
import { compressRdc } from './rdc'
import { compressRle } from './rle'
import { compression, packed, page, pointers, rowLength, rows } from './settings'

/** Where the rows on the page now start. */
export let top: u32 = 0

/**
 * Compresses rows onto `page`, downward from `oldTop`, until they and their pointers would take more than `room`.
 * Gives how many it took.
 */
export function packRows(first: u32, count: u32, oldTop: u32, room: i32): u32 {
  top = oldTop
  let left = room
  for (let taken: u32 = 0; taken < count; taken++) {
    const row = rows + (first + taken) * rowLength
    const compressed =
      compression === Compression.Rle ? compressRle(row, rowLength, packed) : compressRdc(row, rowLength, packed)
    const shrinks = compressed < rowLength
    const length = shrinks ? compressed : rowLength
    left -= length + POINTER_SIZE
    if (left < 0) return taken
    // Copied from its end, so that the overshoot falls on free space.
    const from = shrinks ? packed : row
    top -= length
    for (let end = <i32>length; end > 0; end -= 16) v128.store(page + top + end - 16, v128.load(from + end - 16))
    const pointer = pointers + taken * POINTER_SIZE
    store<u64>(pointer, top)
    store<u64>(pointer, length, 8)
    store<u64>(pointer, (shrinks ? State.Compressed : State.Plain) | 0x100, 16)
  }
  return count
}
