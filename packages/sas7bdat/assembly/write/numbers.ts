import { Kind, TAG_HIGH, TAG_LOW } from '../../src/kernel/abi'
import { DAYS_TO_1970, FIRST_DAY, LAST_DAY, SKIPPED_LEAP_DAY, SKIPPED_LEAP_PERIOD } from '../../src/kernel/calendar'
import { WriteFault } from '../../src/write/abi'
import { clearFault, fail, fault } from '../fault'
import { rowLength, rows, values } from './settings'
import { isValid } from './slice'

const MISSING: u64 = 0xfffffe0000000000
const MILLION: i64 = 1000000
const DAY: i64 = 86400 * MILLION

/** The missing value for a null whose slot has this as its top 32 bits, in the scheme of SAS on Unix. */
// @inline
function missingFor(high: u32): u64 {
  const letter = high - TAG_HIGH
  if (letter - 0x41 < 26) return MISSING - ((<u64>(letter - 0x40)) << 40)
  return letter === 0x5f ? MISSING + ((<u64>1) << 40) : MISSING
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
  if (!isValid(row, firstBit)) return <u32>slot === TAG_LOW ? missingFor(<u32>(slot >> 32)) : MISSING
  if (kind === Kind.Number) return slot << 1 > 0xffe0000000000000 ? MISSING : slot // any NaN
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

function putDoubles(count: u32, firstBit: u32, offset: u32): bool {
  return put(Kind.Number, count, firstBit, offset, 8)
}

/** Stores the slice of a numeric column in its rows. False after a fault. */
export function putNumbers(kind: i32, count: u32, firstBit: u32, offset: u32, width: u32): bool {
  clearFault()
  return kind === Kind.Number && width === 8
    ? putDoubles(count, firstBit, offset)
    : put(kind, count, firstBit, offset, width)
}
