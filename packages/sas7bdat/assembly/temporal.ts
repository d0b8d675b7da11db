// SAS's days and seconds since 1960, as Arrow's days and microseconds since 1970.

import { Fault, Kind } from '../src/kernel/abi'
import { DAYS_TO_1970, FIRST_DAY, LAST_DAY, SKIPPED_LEAP_DAY, SKIPPED_LEAP_PERIOD } from '../src/kernel/calendar'
import { fail } from './fault'

const DAY: f64 = 86400
/** The longest duration, in seconds, whose microseconds fit in 64 bits. */
const LONGEST: f64 = 9.2e12

// @inline
function zeroIfMissing(values: v128): v128 {
  return v128.and(values, f64x2.eq(values, values))
}

// @inline
function outside(values: v128, from: f64, before: f64): v128 {
  return v128.or(f64x2.lt(values, f64x2.splat(from)), f64x2.ge(values, f64x2.splat(before)))
}

/** Whole doubles below 2^51, as integers: the sum leaves them in the low bits. */
// @inline
function toIntegers(wholes: v128): v128 {
  const shift = f64x2.splat(6755399441055744)
  return i64x2.sub(f64x2.add(wholes, shift), shift)
}

/** Adds the 29 Februaries that SAS leaves out, to whole days (`unit` 1) or seconds. */
// @inline
function toGregorian(wholes: v128, unit: f64): v128 {
  const first = f64x2.splat(<f64>SKIPPED_LEAP_DAY * unit)
  if (!v128.any_true(f64x2.ge(wholes, first))) return wholes
  const periods = f64x2.floor(f64x2.div(f64x2.sub(wholes, first), f64x2.splat(<f64>SKIPPED_LEAP_PERIOD * unit)))
  return f64x2.add(wholes, f64x2.mul(f64x2.add(periods, f64x2.splat(1)), f64x2.splat(unit)))
}

function convertDates(doubles: usize, count: u32, values: usize, firstRow: u32, column: u32): bool {
  let row: u32 = 0
  do {
    const stored = v128.load(doubles + 8 * row)
    const days = zeroIfMissing(stored)
    const beyond = outside(days, FIRST_DAY, LAST_DAY + 1)
    const bad = v128.or(beyond, f64x2.ne(days, f64x2.floor(days)))
    if (v128.any_true(bad)) {
      const lane = ctz(i64x2.bitmask(bad))
      const kind = (i64x2.bitmask(beyond) >> lane) & 1 ? Fault.OutsideCalendar : Fault.DateFraction
      return fail(kind, firstRow + row + lane, column)
    }
    const since1970 = toIntegers(f64x2.sub(toGregorian(days, 1), f64x2.splat(DAYS_TO_1970)))
    const result = v128.and(since1970, f64x2.eq(stored, stored))
    v128.store64_lane(values + 4 * row, i32x4.shuffle(result, result, 0, 2, 0, 2), 0)
    row += 2
  } while (row < count)
  return true
}

function convertSeconds(kind: i32, doubles: usize, count: u32, values: usize, firstRow: u32, column: u32): bool {
  const isDatetime = kind === Kind.Datetime
  const isTime = kind === Kind.Time
  const from: f64 = isDatetime ? <f64>FIRST_DAY * DAY : isTime ? 0 : -LONGEST
  // A time this close to midnight would round to 24:00.
  const before: f64 = isDatetime ? <f64>(LAST_DAY + 1) * DAY : isTime ? DAY - 0.5e-6 : LONGEST
  let row: u32 = 0
  do {
    const stored = v128.load(doubles + 8 * row)
    const seconds = zeroIfMissing(stored)
    const bad = outside(seconds, from, before)
    if (v128.any_true(bad)) {
      const why = isDatetime ? Fault.OutsideCalendar : isTime ? Fault.OutsideDay : Fault.OutsideDuration
      return fail(why, firstRow + row + ctz(i64x2.bitmask(bad)), column)
    }
    // Scaling the whole value by a million would round away microseconds, so the fraction is scaled alone.
    let whole = f64x2.floor(seconds)
    const fraction = f64x2.nearest(f64x2.mul(f64x2.sub(seconds, whole), f64x2.splat(1e6)))
    if (isDatetime) whole = f64x2.sub(toGregorian(whole, DAY), f64x2.splat(<f64>DAYS_TO_1970 * DAY))
    const micros = i64x2.add(i64x2.mul(toIntegers(whole), i64x2.splat(1000000)), toIntegers(fraction))
    v128.store(values + 8 * row, v128.and(micros, f64x2.eq(stored, stored)))
    row += 2
  } while (row < count)
  return true
}

/** Converts a block of doubles; missing values become 0. False if the type cannot hold one of them. */
export function convertTemporal(
  kind: i32,
  doubles: usize,
  count: u32,
  values: usize,
  firstRow: u32,
  column: u32,
): bool {
  return kind === Kind.Date
    ? convertDates(doubles, count, values, firstRow, column)
    : convertSeconds(kind, doubles, count, values, firstRow, column)
}
