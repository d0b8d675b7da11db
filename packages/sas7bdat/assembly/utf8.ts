import { CUT_CHARACTER, INVALID_CHARACTER } from '../src/kernel/abi'

/** Text must be followed by 64 zeros. */
export function isAscii(text: usize, size: u32): bool {
  const end = text + size
  for (let at = text; at < end; at += 64) {
    const any = v128.or(v128.or(v128.load(at), v128.load(at, 16)), v128.or(v128.load(at, 32), v128.load(at, 48)))
    if (i8x16.bitmask(any)) return false
  }
  return true
}

// @inline
function atLeast(bytes: v128, limit: u8): v128 {
  return i8x16.ge_u(bytes, i8x16.splat(<i8>limit))
}

// @inline
function equal(bytes: v128, value: u8): v128 {
  return i8x16.eq(bytes, i8x16.splat(<i8>value))
}

/** Whether each value of a column is valid UTF-8. The text must be followed by 16 zeros. */
export function isUtf8(text: usize, offsets: usize, count: u32): bool {
  const end = text + load<u32>(offsets + 4 * count)
  let errors = i8x16.splat(0)
  let before = errors
  for (let at = text; at <= end; at += 16) {
    const bytes = v128.load(at)
    const back1 = i8x16.shuffle(before, bytes, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30)
    const back2 = i8x16.shuffle(before, bytes, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29)
    const back3 = i8x16.shuffle(before, bytes, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28)
    const mustContinue = v128.or(atLeast(back1, 0xc0), v128.or(atLeast(back2, 0xe0), atLeast(back3, 0xf0)))
    const continues = i8x16.lt_s(bytes, i8x16.splat(-64))
    const neverUsed = v128.or(equal(v128.or(bytes, i8x16.splat(1)), 0xc1), atLeast(bytes, 0xf5))
    // After E0 and F0 the low continuations are overlong; after ED and F4 the high ones are out of range.
    const badThree = equal(v128.xor(back1, v128.and(atLeast(bytes, 0xa0), i8x16.splat(0x0d))), 0xe0)
    const badFour = equal(v128.xor(back1, v128.and(atLeast(bytes, 0x90), i8x16.splat(0x04))), 0xf0)
    errors = v128.or(errors, v128.or(v128.or(v128.xor(mustContinue, continues), neverUsed), v128.or(badThree, badFour)))
    before = bytes
  }
  if (v128.any_true(errors)) return false
  // The whole is valid, so each value is, unless a character spans two of them.
  for (let row: u32 = 1; row < count; row++) {
    if (load<i8>(text + load<u32>(offsets + 4 * row)) < -64) return false
  }
  return true
}

/** The non-ASCII character at `at`, as `byte count << 24 | code point`. */
export function readUtf8(at: usize, available: u32): i32 {
  const lead = <u32>load<u8>(at)
  if (lead < 0xc2 || lead > 0xf4) return INVALID_CHARACTER
  const length: u32 = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4
  let lowest: u32 = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80
  let highest: u32 = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf
  let point = lead & (0x7f >> length)
  for (let i: u32 = 1; i < length; i++) {
    if (i === available) return CUT_CHARACTER
    const byte = <u32>load<u8>(at + i)
    if (byte < lowest || byte > highest) return INVALID_CHARACTER
    point = (point << 6) | (byte & 0x3f)
    lowest = 0x80
    highest = 0xbf
  }
  return (length << 24) | point
}

/** Writes a code point, and gives the address after it. */
// @inline
export function writeUtf8(to: usize, point: u32): usize {
  if (point < 0x80) {
    store<u8>(to, point)
    return to + 1
  }
  const last = 0x80 | (point & 0x3f)
  if (point < 0x800) {
    store<u16>(to, 0xc0 | (point >> 6) | (last << 8))
    return to + 2
  }
  const lastTwo = 0x80 | ((point >> 6) & 0x3f) | (last << 8)
  if (point < 0x10000) {
    store<u32>(to, 0xe0 | (point >> 12) | (lastTwo << 8))
    return to + 3
  }
  store<u32>(to, 0xf0 | (point >> 18) | ((0x80 | ((point >> 12) & 0x3f)) << 8) | (lastTwo << 16))
  return to + 4
}
