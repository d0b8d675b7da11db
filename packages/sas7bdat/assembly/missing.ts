// A missing value is a NaN whose third byte, inverted, names it: by index on Unix, by ASCII letter on Windows.
import { TAG_HIGH, TAG_LOW } from '../src/kernel/abi'

/** The ASCII letter for each third byte; 0 for `.` and for any other NaN. */
const letters: usize = memory.data(256)
for (let i = 0; i < 26; i++) {
  store<u8>(letters + (0xff ^ (2 + i)), 0x41 + i)
  store<u8>(letters + (0xff ^ (0x41 + i)), 0x41 + i)
}
store<u8>(letters + 0xff, 0x5f)
store<u8>(letters + (0xff ^ 0x2d), 0x5f)
store<u8>(letters + (0xff ^ 0x5f), 0x5f)

/** Which of four doubles are NaN, and not `.` in either scheme. */
// @inline
function unusualAmong(a: v128, b: v128, valid: v128): v128 {
  const high = i32x4.shuffle(a, b, 1, 3, 5, 7)
  const ordinary = v128.or(i32x4.eq(high, i32x4.splat(0xfffffe00)), i32x4.eq(high, i32x4.splat(0xffffd100)))
  return v128.not(v128.or(valid, ordinary))
}

/** Writes the validity bits of a block of doubles. True if a special missing value may be among them. */
export function markMissing(doubles: usize, count: u32, validity: usize): bool {
  let unusual = i32x4.splat(0)
  let group: u32 = 0
  do {
    const at = doubles + 64 * group
    const a = v128.load(at)
    const b = v128.load(at, 16)
    const c = v128.load(at, 32)
    const d = v128.load(at, 48)
    const first = i16x8.narrow_i32x4_s(f64x2.eq(a, a), f64x2.eq(b, b))
    const second = i16x8.narrow_i32x4_s(f64x2.eq(c, c), f64x2.eq(d, d))
    store<u8>(validity + group, i16x8.bitmask(i16x8.narrow_i32x4_s(first, second)))
    unusual = v128.or(unusual, v128.or(unusualAmong(a, b, first), unusualAmong(c, d, second)))
    group++
  } while (group < (count + 7) >> 3)
  return v128.any_true(unusual)
}

/** Puts the tag of each special missing value among `doubles` into its slot of `values`, and counts them. */
export function storeTags(doubles: usize, count: u32, validity: usize, values: usize, slotSize: u32): u32 {
  let tags: u32 = 0
  for (let first: u32 = 0; first < count; first += 64) {
    const inside = <u64>-1 >> (64 - min<u32>(64, count - first))
    for (let missing = ~load<u64>(validity + (first >> 3)) & inside; missing; missing &= missing - 1) {
      const row = first + <u32>ctz(missing)
      const bits = load<u64>(doubles + 8 * row)
      const letter = <u32>load<u8>(<usize>(bits >> 40) & 0xff, letters)
      // Tags come at random, so this is a mask and not a branch.
      const isTag = -(<i64>(<u32>(letter !== 0) & <u32>(bits << 24 === 0)))
      const slot = values + row * slotSize
      tags -= <u32>isTag
      if (slotSize === 4) store<u32>(slot, (TAG_HIGH | letter) & <u32>isTag)
      else store<u64>(slot, (load<u64>(slot) & ~isTag) | ((((<u64>(TAG_HIGH | letter)) << 32) | TAG_LOW) & isTag))
    }
  }
  return tags
}
