/** A bit for each of 16 positions at which three equal bytes start. */
// @inline
export function runStarts(at: usize): u32 {
  const middle = v128.load(at, 1)
  return i8x16.bitmask(v128.and(i8x16.eq(v128.load(at), middle), i8x16.eq(middle, v128.load(at, 2))))
}

/** How many bytes are the same as the first, up to `most`. */
// @inline
export function runLength(at: usize, most: u32): u32 {
  const bytes = v128.load8_splat(at)
  let length: u32 = 0
  let same: u32
  do {
    same = ctz(~i8x16.bitmask(i8x16.eq(v128.load(at + length), bytes)))
    length += same
  } while (same === 16 && length < most)
  return min(length, most)
}
