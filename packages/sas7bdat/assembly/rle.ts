import { copyOvershooting, fillOvershooting } from './memory'

// @inline
function expand(source: usize, length: u32, target: usize, rowLength: u32, shortCommand2: bool): bool {
  const sourceEnd = source + length
  const targetEnd = target + rowLength
  let from = source
  let to = target
  do {
    const control = <u32>load<u8>(from)
    const low = control & 15
    if (control >= 0xc0) {
      if (control >= 0xd0) {
        // D, E and F repeat '@', blank and zero.
        const bytes = i8x16.splat(<i8>((15 - (control >> 4)) << 5))
        v128.store(to, bytes)
        v128.store(to, bytes, 16)
        to += low + 2
        from += 1
      } else {
        const bytes = v128.load8_splat(from, 1)
        v128.store(to, bytes)
        v128.store(to, bytes, 16)
        to += low + 3
        from += 2
      }
    } else if (control >= 0x80) {
      const count = control - 0x7f
      v128.store(to, v128.load(from, 1))
      if (count > 16) {
        v128.store(to, v128.load(from, 17), 16)
        v128.store(to, v128.load(from, 33), 32)
        v128.store(to, v128.load(from, 49), 48)
      }
      to += count
      from += count + 1
    } else if (control >= 0x50) {
      const count = (low << 8) + load<u8>(from, 1) + 17
      fillOvershooting(to, i8x16.splat(<i8>((7 - (control >> 4)) << 5)), count)
      to += count
      from += 2
    } else if (control >= 0x40) {
      const count = (low << 8) + load<u8>(from, 1) + 18
      fillOvershooting(to, v128.load8_splat(from, 2), count)
      to += count
      from += 3
    } else {
      const short = shortCommand2 && control >> 4 === 2
      const count = short ? low + 96 : (control << 8) + load<u8>(from, 1) + 64
      from += short ? 1 : 2
      copyOvershooting(to, from, count)
      to += count
      from += count
    }
  } while (from < sourceEnd && to < targetEnd)
  return from === sourceEnd && to === targetEnd
}

function expandWithShortCommand2(source: usize, length: u32, target: usize, rowLength: u32): bool {
  return expand(source, length, target, rowLength, true)
}

/**
 * Expands a COMPRESS=CHAR row; false unless all of the input gives exactly the row.
 * Command 2 has two readings in the field. The one that fits the row is taken.
 */
// @inline
export function expandRle(source: usize, length: u32, target: usize, rowLength: u32): bool {
  return expand(source, length, target, rowLength, false) || expandWithShortCommand2(source, length, target, rowLength)
}
