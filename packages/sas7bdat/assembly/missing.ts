// A missing value is a NaN whose third byte, inverted, names it: by index on Unix, by ASCII letter on Windows.
import { TAG_HIGH, TAG_LOW } from '../src/kernel/abi'

const UNDERSCORE: u32 = 0x5f
const LETTER_A: u32 = 0x41

/** The ASCII letter of a special missing value; 0 for `.` and for any other NaN. */
// @inline
function tagOf(bits: u64): u32 {
  if (bits << 24) return 0
  const code = <u32>(~bits >> 40) & 0xff
  if (code - 2 < 26) return LETTER_A + code - 2
  if (code - LETTER_A < 26) return code
  return code === 0 || code === 0x2d || code === UNDERSCORE ? UNDERSCORE : 0
}

// @inline
function onlyOrdinaryMissing(doubles: usize, count: u32): bool {
  let others = i32x4.splat(0)
  const end = doubles + 8 * count
  for (let at = doubles; at < end; at += 32) {
    const a = v128.load(at)
    const b = v128.load(at, 16)
    const high = i32x4.shuffle(a, b, 1, 3, 5, 7)
    const ordinary = v128.or(i32x4.eq(high, i32x4.splat(0xfffffe00)), i32x4.eq(high, i32x4.splat(0xffffd100)))
    const missing = i16x8.narrow_i32x4_s(f64x2.ne(a, a), f64x2.ne(b, b))
    others = v128.or(others, v128.andnot(missing, ordinary))
  }
  return !v128.any_true(others)
}

/** Puts the tag of each special missing value among `doubles` into its slot of `values`, and counts them. */
export function storeTags(doubles: usize, count: u32, values: usize, slotSize: u32): u32 {
  if (onlyOrdinaryMissing(doubles, count)) return 0
  let tags: u32 = 0
  for (let row: u32 = 0; row < count; row++) {
    const value = load<f64>(doubles + 8 * row)
    if (value === value) continue
    const tag = tagOf(load<u64>(doubles + 8 * row))
    if (!tag) continue
    tags++
    if (slotSize === 4) store<u32>(values + 4 * row, TAG_HIGH | tag)
    else store<u64>(values + 8 * row, ((<u64>(TAG_HIGH | tag)) << 32) | TAG_LOW)
  }
  return tags
}
