// COMPRESS=BINARY. A match never runs into its own output, which one reader rejects.
import { runLength } from './runs'

const LONGEST_RUN: u32 = 19 + 0xfff
const LONGEST_MATCH: u32 = 16 + 0xff
const FARTHEST_MATCH: u32 = 3 + 0xfff

/** Where each hash of three bytes was last seen, as an offset from the start of its row plus `epoch`. */
const seen: usize = memory.data(4 * 4096, 16)
/** Moves past each row, so that the table needs no clearing and a row's bytes depend on nothing before it. */
let epoch: u32 = 0

// @inline
function matchLength(a: usize, b: usize, most: u32): u32 {
  let length: u32 = 0
  let same: u32
  do {
    same = ctz(~i8x16.bitmask(i8x16.eq(v128.load(a + length), v128.load(b + length))))
    length += same
  } while (same === 16 && length < most)
  return min(length, most)
}

/** Gives the compressed length, which can pass the row's by a byte in 8. */
export function compressRdc(row: usize, length: u32, target: usize): u32 {
  if (epoch > 0x80000000) {
    memory.fill(seen, 0, 4 * 4096)
    epoch = 0
  }
  const origin = epoch + FARTHEST_MATCH + 1
  epoch = origin + length
  let to = target
  let at: u32 = 0
  do {
    const control = to
    let flags: u32 = 0
    let flag: u32 = 0x8000
    to += 2
    do {
      // Most runs and matches end within 8 bytes, which one word settles.
      const word = load<u64>(row + at)
      const byte = <u32>word & 0xff
      const left = length - at
      let count = min(<u32>ctz(word ^ (word >> 8)) / 8 + 1, left)
      if (count >= 3) {
        if (count >= 8) count = runLength(row + at, min(left, LONGEST_RUN))
        const extra = count - 19
        store<u32>(
          to,
          count < 19 ? (count - 3) | (byte << 8) : 0x10 | (extra & 15) | ((extra >> 4) << 8) | (byte << 16),
        )
        to += count < 19 ? 2 : 3
        flags |= flag
      } else {
        const entry = seen + 4 * ((((<u32>word) << 8) * 0x9e3779b1) >> 20)
        // Too far, or on an earlier row, counts as no distance and so as no match.
        let distance = origin + at - load<u32>(entry)
        distance *= <u32>(distance <= FARTHEST_MATCH)
        store<u32>(entry, origin + at)
        const most = min(left, distance)
        count = min(<u32>ctz(word ^ load<u64>(row + at - distance)) / 8, most)
        if (count >= 3) {
          if (count === 8) count = matchLength(row + at, row + at - distance, min(most, LONGEST_MATCH))
          const back = ((distance - 3) & 15) | (((distance - 3) >> 4) << 8)
          store<u32>(to, count < 16 ? (count << 4) | back : 0x20 | back | ((count - 16) << 16))
          to += count < 16 ? 2 : 3
          flags |= flag
        } else {
          store<u8>(to++, byte)
          count = 1
        }
      }
      at += count
      flag >>= 1
    } while (flag && at < length)
    store<u16>(control, bswap<u16>(<u16>flags))
  } while (at < length)
  return <u32>(to - target)
}
