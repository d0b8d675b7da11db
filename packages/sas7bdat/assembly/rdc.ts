import { fillOvershooting } from './memory'

// @inline
function copyBack(to: usize, distance: u32, count: u32): void {
  const from = to - distance
  if (count > distance) {
    // The match runs into its own output, which repeats the pattern.
    for (let i: u32 = 0; i < count; i++) store<u8>(to + i, load<u8>(from + i))
  } else if (count <= 8) {
    store<u64>(to, load<u64>(from))
  } else {
    let done: u32 = 0
    do {
      v128.store(to + done, v128.load(from + done))
      done += 16
    } while (done < count)
  }
}

/** Expands a COMPRESS=BINARY row; false unless all of the input gives exactly the row. */
// @inline
export function expandRdc(source: usize, length: u32, target: usize, rowLength: u32): bool {
  const sourceEnd = source + length
  const targetEnd = target + rowLength
  let from = source
  let to = target
  do {
    // Sixteen flags from the top, 1 for a command and 0 for a literal byte, then a 1 that marks their end.
    let flags = ((<u32>load<u8>(from)) << 24) | ((<u32>load<u8>(from, 1)) << 16) | 0x8000
    from += 2
    while (from < sourceEnd) {
      if (<i32>flags >= 0) {
        const literals = clz(flags)
        v128.store(to, v128.load(from))
        from += literals
        to += literals
        if (from >= sourceEnd) return to - (from - sourceEnd) === targetEnd
        flags <<= literals
      }
      flags <<= 1
      if (!flags) break
      const command = <u32>load<u8>(from)
      const operand = <u32>load<u8>(from, 1)
      const amount = (command & 15) + (operand << 4)
      if (command >= 0x20) {
        let count = command >> 4
        if (count === 2) {
          count = load<u8>(from, 2) + 16
          from++
        }
        if (amount + 3 > to - target) return false
        copyBack(to, amount + 3, count)
        to += count
        from += 2
      } else if (command < 0x10) {
        const bytes = i8x16.splat(<i8>operand)
        v128.store(to, bytes)
        v128.store(to, bytes, 16)
        to += command + 3
        from += 2
      } else {
        fillOvershooting(to, v128.load8_splat(from, 2), amount + 19)
        to += amount + 19
        from += 3
      }
      if (to > targetEnd) return false
    }
  } while (from < sourceEnd && to < targetEnd)
  return from === sourceEnd && to === targetEnd
}
