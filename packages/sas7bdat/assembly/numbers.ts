import { rowAt, rows } from './block'
import { bigEndian } from './settings'

/** The doubles of two rows. `keep` clears the bytes that a short numeric does not store. */
// @inline
function loadTwo(table: usize, index: i32, offset: usize, keep: v128, swapped: bool): v128 {
  const two = v128.load64_lane(rowAt(table, index + 1) + offset, v128.load64_zero(rowAt(table, index) + offset), 1)
  if (!swapped) return v128.and(two, keep)
  return v128.and(i8x16.shuffle(two, two, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8), keep)
}

// @inline
function gather(count: u32, offset: usize, keep: v128, values: usize, validity: usize, swapped: bool): bool {
  let all: u32 = 0xff
  let to = values
  let bits = validity
  const end = rows + 4 * count
  for (let table = rows; table < end; table += 32) {
    const a = loadTwo(table, 0, offset, keep, swapped)
    const b = loadTwo(table, 2, offset, keep, swapped)
    const c = loadTwo(table, 4, offset, keep, swapped)
    const d = loadTwo(table, 6, offset, keep, swapped)
    v128.store(to, a)
    v128.store(to, b, 16)
    v128.store(to, c, 32)
    v128.store(to, d, 48)
    const first = i16x8.narrow_i32x4_s(f64x2.eq(a, a), f64x2.eq(b, b))
    const second = i16x8.narrow_i32x4_s(f64x2.eq(c, c), f64x2.eq(d, d))
    const valid = i16x8.bitmask(i16x8.narrow_i32x4_s(first, second))
    store<u8>(bits++, valid)
    all &= valid
    to += 64
  }
  return all !== 0xff
}

/** Transposes one numeric column of the block into doubles and validity bits. True if any is missing. */
export function gatherNumbers(count: u32, offset: u32, width: u32, values: usize, validity: usize): bool {
  const keep = i64x2.splat((<i64>-1) << (64 - 8 * width))
  if (bigEndian) return gather(count, offset, keep, values, validity, true)
  // A little-endian short numeric lacks its first bytes, so load the 8 that end where it ends.
  return gather(count, offset + width - 8, keep, values, validity, false)
}
