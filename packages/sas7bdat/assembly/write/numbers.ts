import { Kind, TAG_HIGH, TAG_LOW } from '../../src/kernel/abi'
import { DAYS_TO_1970, FIRST_DAY, LAST_DAY, SKIPPED_LEAP_DAY, SKIPPED_LEAP_PERIOD } from '../../src/kernel/calendar'
import { WriteFault } from '../../src/write/abi'
import { clearFault, fail, fault } from '../fault'
import { rowLength, rows, validity, values } from './settings'
import { isValid } from './slice'

const MISSING: u64 = 0xfffffe0000000000
const MILLION: i64 = 1000000
const DAY: i64 = 86400 * MILLION

/** The missing value for a null whose slot has this as its top 32 bits, in the scheme of SAS on Unix. */
// @inline
function missingFor(high: u32): u64 {
  const letter = high - TAG_HIGH
  const index = select<i32>(letter - 0x40, -(<i32>(letter === 0x5f)), letter - 0x41 < 26)
  return MISSING - ((<i64>index) << 40)
}

// @inline
function floorDivide(value: i64, by: i64): i64 {
  return (value < 0 ? value - (by - 1) : value) / by
}

/** SAS's number for a day since 1970. */
// @inline
function sasDay(since1970: i64, row: u32): i64 {
  let day = since1970 + DAYS_TO_1970
  if (day >= SKIPPED_LEAP_DAY) {
    const beyond = day - SKIPPED_LEAP_DAY
    if (beyond % (SKIPPED_LEAP_PERIOD + 1) === 0) fail(WriteFault.SkippedLeapDay, row, 0)
    day -= beyond / (SKIPPED_LEAP_PERIOD + 1) + 1
  }
  if (day < FIRST_DAY || day > LAST_DAY) fail(WriteFault.OutsideCalendar, row, 0)
  return day
}

/** The nearest double, which must give the same microseconds when it is read. */
// @inline
function toSeconds(micros: i64, row: u32): f64 {
  // Up to 2^33 seconds, doubles lie less than a microsecond apart.
  if (<u64>(micros + (MILLION << 33)) < <u64>(MILLION << 34)) return <f64>micros / 1e6
  const whole = floorDivide(micros, MILLION)
  const fraction = <f64>(micros - whole * MILLION)
  const seconds = <f64>whole + fraction / 1e6
  if (nearest((seconds - <f64>whole) * 1e6) !== fraction) fail(WriteFault.LostMicroseconds, row, 0)
  return seconds
}

// @inline
function storedBits(kind: i32, row: u32, firstBit: u32): u64 {
  if (kind === Kind.Date) {
    const days = load<i32>(values + 4 * row)
    return isValid(row, firstBit) ? reinterpret<u64>(<f64>sasDay(days, row)) : missingFor(days)
  }
  const slot = load<u64>(values + 8 * row)
  const missing = missingFor(select<u32>(<u32>(slot >> 32), 0, <u32>slot === TAG_LOW))
  // Nulls come at random, so numbers are spared a branch. A NaN is missing, whatever its validity.
  if (kind === Kind.Number)
    return select<u64>(slot, missing, (<u32>isValid(row, firstBit) & <u32>(slot << 1 <= 0xffe0000000000000)) !== 0)
  if (!isValid(row, firstBit)) return missing
  if (kind !== Kind.Datetime) return reinterpret<u64>(toSeconds(slot, row))
  const day = floorDivide(slot, DAY)
  return reinterpret<u64>(toSeconds(<i64>slot + (sasDay(day, row) - day) * DAY, row))
}

// @inline
function put(kind: i32, count: u32, firstBit: u32, offset: u32, width: u32): bool {
  const lost = <u64>(64 - 8 * width)
  const stride = rowLength
  let to = rows + offset
  let row: u32 = 0
  do {
    const bits = storedBits(kind, row, firstBit)
    if (kind !== Kind.Number && fault) return false
    if (width === 8) store<u64>(to, bits)
    else {
      if (bits << (8 * width)) return fail(WriteFault.LostDigits, row, 0)
      store<u64>(to, (load<u64>(to) & ~(<u64>-1 >> lost)) | (bits >> lost))
    }
    to += stride
  } while (++row < count)
  return true
}

/** The usual case, two rows at a time: no short length, and no special missing value. */
function putPlainDoubles(count: u32, firstBit: u32, offset: u32): void {
  const stride = rowLength
  const missing = i64x2.splat(MISSING)
  let to = rows + offset
  let row: u32 = 0
  do {
    const slots = v128.load(values + 8 * row)
    const bits = i64x2.splat(load<u16>(validity + ((row + firstBit) >> 3)) >> (<u16>(row + firstBit) & 7))
    const isPresent = v128.and(i64x2.eq(v128.and(bits, i64x2(1, 2)), i64x2(1, 2)), f64x2.eq(slots, slots))
    const stored = v128.bitselect(slots, missing, isPresent)
    v128.store64_lane(to, stored, 0)
    v128.store64_lane(to + stride, stored, 1)
    to += 2 * stride
    row += 2
  } while (row < count)
}

function putAnyDoubles(count: u32, firstBit: u32, offset: u32, width: u32): bool {
  return put(Kind.Number, count, firstBit, offset, width)
}

/** Stores the slice of a numeric column in its rows, and may touch the row after. False after a fault. */
export function putNumbers(kind: i32, count: u32, firstBit: u32, offset: u32, width: u32, mayHaveTags: bool): bool {
  clearFault()
  if (kind !== Kind.Number) return put(kind, count, firstBit, offset, width)
  if (width < 8 || mayHaveTags) return putAnyDoubles(count, firstBit, offset, width)
  putPlainDoubles(count, firstBit, offset)
  return true
}
