import { Compression } from '../../src/kernel/abi'
import { compressRdc } from './rdc'
import { compressRle } from './rle'
import { compression, lengths, packed, rowLength, rows, scrap } from './settings'

/**
 * Compresses `rows` into the first `count × rowLength` bytes of `packed`, from their end downward, as rows lie on a page.
 * A row that does not shrink stays as it is. Gives where the last one starts.
 */
export function packRows(count: u32): u32 {
  let top = count * rowLength
  for (let i: u32 = 0; i < count; i++) {
    const row = rows + i * rowLength
    const compressed =
      compression === Compression.Rle ? compressRle(row, rowLength, scrap) : compressRdc(row, rowLength, scrap)
    const from = compressed < rowLength ? scrap : row
    const length = min(compressed, rowLength)
    top -= length
    // Copied from its end, so that the overshoot falls on free space.
    for (let end = <i32>length; end > 0; end -= 16) v128.store(packed + top + end - 16, v128.load(from + end - 16))
    store<u32>(lengths + 4 * i, length)
  }
  return top
}
