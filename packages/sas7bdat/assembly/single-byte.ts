// Transcodes a whole column of single-byte text at once. Going value by value would mispredict at every value's end.
import { characters } from './settings'
import { writeUtf8 } from './utf8'

// @inline
function highBits(at: usize): u64 {
  const low = i8x16.bitmask(v128.load(at)) | (i8x16.bitmask(v128.load(at, 16)) << 16)
  const high = i8x16.bitmask(v128.load(at, 32)) | (i8x16.bitmask(v128.load(at, 48)) << 16)
  return <u64>(<u32>low) | ((<u64>high) << 32)
}

// @inline
function copy64(to: usize, from: usize): void {
  v128.store(to, v128.load(from))
  v128.store(to, v128.load(from, 16), 16)
  v128.store(to, v128.load(from, 32), 32)
  v128.store(to, v128.load(from, 48), 48)
}

/**
 * `source` is followed by 64 zeros, then by room for notes of half its size. False, with the offsets untouched, if a
 * byte has no character.
 */
export function transcodeSingleBytes(source: usize, size: u32, text: usize, offsets: usize, count: u32): bool {
  // For each 64 bytes: which of them grew by one, which by a second, and the growth before them.
  const notes = source + size + 64
  let to = text
  for (let start: u32 = 0; start <= size; start += 64) {
    const block = source + start
    const note = notes + (start >> 1)
    store<u32>(note, to - text - start, 16)
    let grown: u64 = 0
    let grownTwice: u64 = 0
    let done: u32 = 0
    copy64(to, block)
    for (let pending = highBits(block); pending; pending &= pending - 1) {
      const at = <u32>ctz(pending)
      const point = load<u32>(characters + 4 * <u32>load<u8>(block + at)) & 0xffffff
      if (!point) return false
      to = writeUtf8(to + at - done, point)
      done = at + 1
      grown |= (<u64>(point >= 0x80)) << at
      grownTwice |= (<u64>(point >= 0x800)) << at
      // In Greek or Russian the next byte is high too, and nothing lies between.
      if (!((pending >> at) & 2)) copy64(to, block + done)
    }
    to += 64 - done
    store<u64>(note, grown)
    store<u64>(note, grownTwice, 8)
  }
  for (let row: u32 = 1; row <= count; row++) {
    const end = load<u32>(offsets + 4 * row)
    const note = notes + ((end >> 6) << 5)
    const before = ((<u64>1) << end) - 1
    store<u32>(
      offsets + 4 * row,
      end + load<u32>(note, 16) + <u32>(popcnt(load<u64>(note) & before) + popcnt(load<u64>(note, 8) & before)),
    )
  }
  return true
}
