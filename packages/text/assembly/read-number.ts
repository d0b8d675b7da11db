import { Fault, Fits, LEAST_POWER, Seen, Style } from '../src/abi'
import { nearestDouble } from './host'
import { binaryExponent, high, multiplyAdd128, negate128, powerAt } from './wide'

const EXACT_POWERS = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
  1e21, 1e22,
])

// The last number that was scanned is all of its digits times 10 ** `power`.
let isNegative = false
let digitsStart: usize = 0
let digitsEnd: usize = 0
let power = 0
/** How many digits there are from the first that is not 0. */
let count = 0
/** Their value, if they are at most 19. */
let mantissa: u64 = 0
/** Whether the last `doubleOf` gave a double that prints as those digits. */
export let isFaithful = false
export let numberSeen = 0

// @inline
export function scaleOfNumber(): i32 {
  return max(0, -power)
}

// @inline
export function wholeDigitsOfNumber(): i32 {
  return max(0, count + power)
}

// @inline
function scanDigits(at: usize, end: usize): usize {
  let value = mantissa
  let significant = count
  for (; at < end; at++) {
    const digit = <u32>load<u8>(at) - 0x30
    if (digit > 9) break
    value = 10 * value + digit
    significant += <i32>(significant > 0 || digit > 0)
  }
  mantissa = value
  count = significant
  return at
}

/** The bytes of a thousands separator: the other of point and comma, an apostrophe, or a no-break space. */
function separatorLength(at: usize, other: u32): u32 {
  const bytes = load<u32>(at)
  if ((bytes & 0xff) === other || (bytes & 0xff) === 0x27) return 1
  return (bytes & 0xffff) === 0xa0c2 ? 2 : (bytes & 0xffffff) === 0xaf80e2 ? 3 : 0
}

function scanExponent(at: usize, end: usize): bool {
  const sign = load<u8>(at)
  if (sign === 0x2b || sign === 0x2d) at++
  if (at >= end || end - at > 4) return false
  let value = 0
  for (; at < end; at++) {
    if (<u32>load<u8>(at) - 0x30 > 9) return false
    value = 10 * value + load<u8>(at) - 0x30
  }
  power += sign === 0x2d ? -value : value
  return true
}

/** Most numbers are a few digits and no more. Gives their value, or -1 for anything else, a leading zero included. */
// @inline
export function shortIntegerIn(start: usize, end: usize): i32 {
  const unused = <u64>(64 - 8 * (end - start))
  const digits = (load<u64>(start) ^ 0x3030303030303030) << unused
  const hasOthers = ((digits + 0x7676767676767676) | digits) & 0x8080808080808080
  if (end - start - 1 >= 8 || hasOthers || (load<u8>(start) === 0x30 && end - start > 1)) return -1
  const twos = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff
  const fours = (twos * 100 + (twos >> 16)) & 0x0000ffff0000ffff
  return <i32>(fours * 10000 + (fours >> 32))
}

/** Gives the types that the text fits, or with Style.Chosen anything but 0 if it is a number at all. */
export function scanNumber(start: usize, end: usize, style: u32): u32 {
  const mark: u32 = style & Style.DecimalComma ? 0x2c : 0x2e
  const first = load<u8>(start)
  const hasLongMinus = (load<u32>(start) & 0xffffff) === 0x9288e2
  isNegative = first === 0x2d || hasLongMinus
  digitsStart = start + (hasLongMinus ? 3 : <usize>(isNegative || first === 0x2b))
  mantissa = 0
  count = 0
  power = 0
  let seen = 0
  let at = scanDigits(digitsStart, end)
  const lead = at - digitsStart
  const startsWithZero = load<u8>(digitsStart) === 0x30
  while (at < end && lead - 1 < 3 && !startsWithZero && separatorLength(at, mark ^ 2)) {
    if (load<u8>(at) === (mark ^ 2)) seen = Seen.Mark
    const group = at + separatorLength(at, mark ^ 2)
    at = scanDigits(group, end)
    if (at !== group + 3) return 0
  }
  const hasMark = at < end && load<u8>(at) === mark
  if (hasMark) {
    const fraction = at + 1
    at = scanDigits(fraction, end)
    power = <i32>(fraction - at)
    seen = Seen.Mark | Seen.Fraction
  }
  digitsEnd = at
  const isPlain = at === end
  if (lead === 0 && power === 0) return 0
  if (!isPlain && ((load<u8>(at) | 0x20) !== 0x65 || !scanExponent(at + 1, end))) return 0
  numberSeen = seen
  if (style & Style.Chosen) return Fits.Number

  // 12345E108 is a code: a program would have put a point or a sign in it.
  if (!isPlain && !hasMark && load<u8>(at, 1) > 0x2d && (lead > 1 || startsWithZero)) return 0
  // 007 and +4420… are identifiers, and so is an integer that a double would round.
  const isInteger = isPlain && !hasMark
  if ((startsWithZero && lead > 1) || (isInteger && first === 0x2b)) return 0
  const decimal = isPlain ? Fits.Decimal : 0
  if (isInteger && (count > 16 || mantissa > (<u64>1) << 53)) return decimal
  if (isInteger && (count || !isNegative)) return Fits.Integer | Fits.Number | decimal
  if (count <= 15 && abs(power) < 290) return Fits.Number | decimal
  doubleOf()
  return isFaithful ? Fits.Number | decimal : decimal
}

/** Drops trailing zeros from a long mantissa, and so reads it afresh. */
function shorten(): void {
  for (; count > 15; digitsEnd--) {
    const byte = load<u8>(digitsEnd - 1)
    if (byte > 0x30 && byte <= 0x39) break
    if (byte !== 0x30) continue
    count--
    power++
  }
  mantissa = 0
  for (let at = digitsStart; at < digitsEnd; at++)
    if (<u32>load<u8>(at) - 0x30 <= 9) mantissa = 10 * mantissa + load<u8>(at) - 0x30
}

/** By Eisel and Lemire's method. The host takes the rare case that 128 bits cannot decide. */
function scaledWidely(): f64 {
  isFaithful = count <= 19
  if (isFaithful && power >= LEAST_POWER && power <= 308) {
    const zeros = clz(mantissa)
    const normal = mantissa << zeros
    const carried = high(normal, load<u64>(powerAt(power)))
    const lower = normal * load<u64>(powerAt(power), 8) + carried
    const upper = high(normal, load<u64>(powerAt(power), 8)) + <u64>(lower < carried)
    const shift = 10 + (upper >> 63)
    const kept = upper >> shift
    const half = (<u64>1) << (shift - 1)
    const rest = upper & (2 * half - 1)
    const biased = <i64>shift + binaryExponent(power) - <i64>zeros + 1076
    if (biased > 0 && biased < 2046) {
      // The digits are the double's own if it lies within half a unit of the last. The shortest digits of some very
      // large and small powers of two lie further off.
      const cut = (<f64>rest + <f64>(lower >> 11) / 9007199254740992.0) / <f64>(half << 1)
      const reach = (kept & 0xfffffffffffff) === 0 && (power > 0 || power < -15) ? 1.0 : 0.5000001
      isFaithful = min(cut, 1 - cut) * <f64>mantissa <= reach * <f64>kept
      const isClose = (rest === half - 1 && lower >= <u64>-2) || (rest === half && lower === 0)
      if (!isClose) return reinterpret<f64>(((<u64>(biased - 1)) << 52) + kept + <u64>(rest >= half))
    }
  }
  const value = nearestDouble(digitsStart, digitsEnd, power)
  if (value === 0 || value === Infinity) isFaithful = false
  return value
}

export function doubleOf(): f64 {
  if (count > 19 || (count > 15 && mantissa % 10 === 0)) shorten()
  let value = <f64>mantissa
  isFaithful = true
  if (count === 0) value = 0
  else if (count > 15 || abs(power) > 22) value = scaledWidely()
  else if (power < 0) value /= load<f64>(EXACT_POWERS - 8 * power)
  else value *= load<f64>(EXACT_POWERS + 8 * power)
  return isNegative ? -value : value
}

/** Stores the number times 10 ** `scale` in 128 bits. Inexact means that it was rounded, halves away from zero. */
export function storeScaled(out: usize, precision: i32, scale: i32): Fault {
  v128.store(out, i64x2.splat(0))
  let left = count + power + scale
  if (count === 0) return Fault.None
  if (left > precision) return Fault.Range
  let fault = Fault.None
  if (count <= 19 && power + scale >= 0) {
    store<u64>(out, mantissa)
    left -= count
  } else {
    let hasStarted = false
    let isAllNines = left === precision
    for (let at = digitsStart; at < digitsEnd; at++) {
      const digit = <u32>load<u8>(at) - 0x30
      if (digit > 9 || (digit === 0 && !hasStarted)) continue
      hasStarted = true
      if (left > 0) {
        multiplyAdd128(out, 10, digit)
        isAllNines = isAllNines && digit === 9
      } else if (digit) fault = Fault.Inexact
      if (left-- !== 0 || digit < 5) continue
      if (isAllNines) return Fault.Range
      multiplyAdd128(out, 1, 1)
    }
  }
  for (; left > 0; left--) multiplyAdd128(out, 10, 0)
  if (isNegative) negate128(out)
  return fault
}
