// COMPRESS=CHAR, with only the commands that every reader agrees on.
import { copyOvershooting } from '../memory'
import { runLength, runStarts } from './runs'

const LONGEST_LITERAL: u32 = 64 + 0xfff
const LONGEST_PADDING: u32 = 17 + 0xfff
/** Command 4 can count further, but readers differ on how. */
const LONGEST_RUN: u32 = 18 + 0xff

// @inline
function putLiterals(target: usize, start: usize, end: usize): usize {
  let to = target
  for (let from = start; from < end; ) {
    const count = min<u32>(<u32>(end - from), LONGEST_LITERAL)
    if (count <= 64) store<u8>(to++, 0x7f + count)
    else {
      store<u16>(to, bswap<u16>(<u16>(count - 64)))
      to += 2
    }
    copyOvershooting(to, from, count)
    from += count
    to += count
  }
  return to
}

/** Gives the compressed length, which can pass the row's by a byte in 64. */
export function compressRle(row: usize, length: u32, target: usize): u32 {
  const end = row + length
  let to = target
  let literals = row
  let at = row
  while (at + 3 <= end) {
    const starts = runStarts(at)
    at += ctz(starts | 0x10000)
    if (!starts || at + 3 > end) continue
    to = putLiterals(to, literals, at)
    const byte = <u32>load<u8>(at)
    const isPadding = (byte & 0xdf) === 0
    const count = runLength(at, min<u32>(<u32>(end - at), isPadding ? LONGEST_PADDING : LONGEST_RUN))
    if (isPadding) {
      // Blanks have commands E and 6, zeros F and 7.
      const command = 0x70 - (byte >> 1)
      if (count <= 17) store<u8>(to++, 0x80 + command + count - 2)
      else {
        store<u16>(to, bswap<u16>(<u16>((command << 8) + count - 17)))
        to += 2
      }
    } else if (count <= 18) {
      store<u16>(to, (0xc0 + count - 3) | (byte << 8))
      to += 2
    } else {
      store<u32>(to, 0x40 | ((count - 18) << 8) | (byte << 16))
      to += 3
    }
    at += count
    literals = at
  }
  return <u32>(putLiterals(to, literals, end) - target)
}
