/** Marks the values that are not empty. */
export function markNonEmpty(offsets: usize, count: u32, validity: usize): void {
  let row: u32 = 0
  do {
    const at = offsets + 4 * row
    const first = i32x4.eq(v128.load(at), v128.load(at, 4))
    const second = i32x4.eq(v128.load(at, 16), v128.load(at, 20))
    store<u8>(validity + (row >> 3), ~i16x8.bitmask(i16x8.narrow_i32x4_s(first, second)))
    row += 8
  } while (row < count)
}

/** Clears the bits past the last row, up to a whole 8 bytes, and gives the number of nulls. */
export function finishValidity(validity: usize, count: u32): u32 {
  const last = validity + (((count - 1) >> 6) << 3)
  store<u64>(last, load<u64>(last) & (<u64>-1 >> (64 - (count & 63))))
  let valid: u64 = 0
  for (let at = validity; at <= last; at += 8) valid += popcnt(load<u64>(at))
  return count - <u32>valid
}
