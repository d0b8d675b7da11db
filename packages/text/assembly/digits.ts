// Each `put` writes at `out` and gives the position after. It may scribble on the 16 bytes past that.

// @inline
export function putByte(out: usize, byte: u32): usize {
  store<u8>(out, byte)
  return out + 1
}

// @inline
export function putBytes(out: usize, from: usize, length: u32): usize {
  v128.store(out, v128.load(from))
  for (let i: u32 = 16; i < length; i += 16) v128.store(out + i, v128.load(from + i))
  return out + length
}

/** For an ASCII constant. */
export function putWord(out: usize, word: string): usize {
  const from = changetype<usize>(word)
  for (let i = 0; i < word.length; i++) store<u8>(out + i, load<u16>(from + 2 * i))
  return out + word.length
}

/** Eight digits, the first in the lowest byte, as values from 0 to 9. */
// @inline
function eightDigits(value: u64): u64 {
  const upper = (value * 109951163) >> 40
  const fours = upper | ((value - upper * 10000) << 32)
  const hundreds = ((fours * 5243) >> 19) & 0x7f0000007f
  const twos = hundreds | ((fours - hundreds * 100) << 16)
  const tens = ((twos * 103) >> 10) & 0x000f000f000f000f
  return tens | ((twos - tens * 10) << 8)
}

const ZEROS: u64 = 0x3030303030303030

/** `count` is at most 8. */
// @inline
export function putPadded(out: usize, value: u64, count: u32): usize {
  store<u64>(out, (eightDigits(value) | ZEROS) >> (64 - 8 * count))
  return out + count
}

// @inline
function putShort(out: usize, value: u64): usize {
  const digits = eightDigits(value)
  const unused = ctz(digits | ((<u64>1) << 56)) & 56
  store<u64>(out, (digits | ZEROS) >> unused)
  return out + 8 - <u32>(unused >> 3)
}

function putLong(out: usize, value: u64): usize {
  const upper = value / 100000000
  const top = upper / 100000000
  const end = top ? putPadded(putShort(out, top), upper - top * 100000000, 8) : putShort(out, upper)
  return putPadded(end, value - upper * 100000000, 8)
}

// @inline
export function putUnsigned(out: usize, value: u64): usize {
  return value < 100000000 ? putShort(out, value) : putLong(out, value)
}

// @inline
export function putInteger(out: usize, value: i64): usize {
  store<u8>(out, 0x2d)
  return putUnsigned(out + <usize>(value < 0), <u64>abs(value))
}

export function putZeros(out: usize, count: i32): usize {
  for (let i = 0; i < count; i += 8) store<u64>(out + i, ZEROS)
  return out + max(count, 0)
}

/** Moves the bytes from `at` up to `end` to the right. */
export function makeRoom(at: usize, end: usize, count: i32): void {
  memory.copy(at + count, at, end - at)
}
