import { makeRoom, putByte, putBytes, putInteger, putPadded, putUnsigned, putZeros } from './digits'
import { binaryExponent, divide128, high, negate128, powerAt } from './wide'

const SCRATCH = memory.data(96)

let exponent = 0

/** The top of a 192-bit product, with its last bit set if anything was cut. */
// @inline
function scaled(powerHigh: u64, powerLow: u64, value: u64): u64 {
  const carried = high(powerLow, value)
  const middle = powerHigh * value + carried
  return (high(powerHigh, value) + <u64>(middle < carried)) | <u64>(middle > 1)
}

/** The fewest digits that give a positive double back, by Giulietti's Schubfach method. Sets `exponent`. */
function shortest(bits: u64): u64 {
  const fraction = bits & 0xfffffffffffff
  const biased = <i32>(bits >> 52)
  const whole = biased ? fraction | ((<u64>1) << 52) : fraction
  const twos = max(biased, 1) - 1075
  const isGapNarrowBelow = fraction === 0 && biased > 1
  const tens = (twos * 1262611 - (isGapNarrowBelow ? 524031 : 0)) >> 22
  const shift = <u64>(twos + binaryExponent(-tens) + 1)
  const powerHigh = load<u64>(powerAt(-tens), 8)
  const powerLow = load<u64>(powerAt(-tens)) + <u64>(tens > 0 || tens < -55)

  // Four times the value and the ends of what rounds to it, in units of 10 ** tens.
  const value = scaled(powerHigh, powerLow, (4 * whole) << shift)
  const least = scaled(powerHigh, powerLow, (4 * whole - 2 + <u64>isGapNarrowBelow) << shift) + (whole & 1)
  const most = scaled(powerHigh, powerLow, (4 * whole + 2) << shift) - (whole & 1)
  const below = value >> 2
  const coarse = below / 10
  exponent = tens + 1
  if (coarse && least <= 40 * coarse !== 40 * coarse + 40 <= most) return coarse + <u64>(40 * coarse + 40 <= most)
  exponent = tens
  if (least <= 4 * below !== 4 * below + 4 <= most) return below + <u64>(4 * below + 4 <= most)
  return below + <u64>(value + (below & 1) > 4 * below + 2)
}

/** As JavaScript prints it, except that an exponent starts at 2^53: more plain digits would pass for an identifier. */
function putFraction(start: usize, signed: f64): usize {
  store<u8>(start, 0x2d)
  let out = start + <usize>(reinterpret<u64>(signed) >> 63)
  const value = abs(signed)
  const cents = nearest(value * 100)
  if (value < 1e13 && cents / 100 === value) {
    if (value === 0) return putByte(out, 0x30)
    const rest = <u64>cents % 100
    out = putPadded(putByte(putUnsigned(out, <u64>cents / 100), 0x2e), rest, 2)
    return out - <usize>(rest % 10 === 0)
  }
  let count = <i32>(putUnsigned(SCRATCH, shortest(reinterpret<u64>(value))) - SCRATCH)
  const point = count + exponent
  while (load<u8>(SCRATCH + count - 1) === 0x30) count--
  if (value > 9007199254740992.0 || point < -5) {
    out = putByte(out, load<u8>(SCRATCH))
    if (count > 1) out = putBytes(putByte(out, 0x2e), SCRATCH + 1, count - 1)
    out = putByte(out, 0x65)
    return putInteger(point > 0 ? putByte(out, 0x2b) : out, point - 1)
  }
  if (point <= 0) return putBytes(putZeros(putByte(putByte(out, 0x30), 0x2e), -point), SCRATCH, count)
  return putBytes(putByte(putBytes(out, SCRATCH, point), 0x2e), SCRATCH + point, count - point)
}

/** For a finite number. */
// @inline
export function putNumber(out: usize, value: f64): usize {
  const whole = <i64>value
  const isWhole = reinterpret<u64>(<f64>whole) === reinterpret<u64>(value) && abs(value) <= 9007199254740992.0
  return isWhole ? putInteger(out, whole) : putFraction(out, value)
}

export function putDecimal(start: usize, at: usize, scale: i32): usize {
  const isNegative = load<i64>(at, 8) < 0
  const out = isNegative ? putByte(start, 0x2d) : start
  v128.store(SCRATCH, v128.load(at))
  if (isNegative) negate128(SCRATCH)
  let groups = 0
  for (; load<u64>(SCRATCH, 8); groups++) store<u32>(SCRATCH + 16 + 4 * groups, divide128(SCRATCH, 100000000))
  let end = putUnsigned(out, load<u64>(SCRATCH))
  while (groups--) end = putPadded(end, load<u32>(SCRATCH + 16 + 4 * groups), 8)
  if (scale === 0) return end
  end = padLeft(out, end, scale + 1 - <i32>(end - out))
  makeRoom(end - scale, end, 1)
  store<u8>(end - scale, 0x2e)
  return end + 1
}

function padLeft(start: usize, end: usize, zeros: i32): usize {
  if (zeros <= 0) return end
  makeRoom(start, end, zeros)
  memory.fill(start, 0x30, zeros)
  return end + zeros
}

/** Pads a printed number as a Z format does. Unlike SAS, it never rounds. */
export function padNumber(start: usize, end: usize, digits: i32, decimals: i32): usize {
  let point = end
  for (let at = start; at < end; at++) {
    if (load<u8>(at) > 0x39) return end
    if (load<u8>(at) === 0x2e) point = at
  }
  if (decimals && point === end) end = putByte(end, 0x2e)
  end = putZeros(end, decimals ? decimals + 1 - <i32>(end - point) : 0)
  return padLeft(start + <usize>(load<u8>(start) === 0x2d), end, digits - <i32>(point - start))
}
