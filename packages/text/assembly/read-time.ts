// Dates and times as programs and people spell them.
import { Fits, Seen, Style } from '../src/abi'
import { civilOf, daysOf } from './calendar'

const MONTHS = 'january february march april may june july august september october november december '

/** The first of the hundred years that a year of two digits can be. 0 if nobody has said. */
export let yearCutoff = 0

export function setYearCutoff(year: i32): void {
  yearCutoff = year
}

// The last value that was scanned. A duration has its sign in both.
export let seconds: i64 = 0
export let nanos: i64 = 0
export let timeSeen = 0

let at: usize = 0
let end: usize = 0
/** Of the last `integer`. */
let digits = 0

// @inline
function peek(): u32 {
  return at < end ? load<u8>(at) : 0
}

// @inline
function accept(byte: u32): bool {
  const isNext = peek() === byte
  at += <usize>isNext
  return isNext
}

/** Stops after 9 digits. */
// @inline
function integer(): i32 {
  const start = at
  let value = 0
  for (; peek() - 0x30 <= 9 && at - start < 9; at++) value = 10 * value + load<u8>(at) - 0x30
  digits = <i32>(at - start)
  return value
}

/** A month's English name or its start, or 0. */
function monthName(): i32 {
  const start = at
  while ((peek() | 0x20) - 0x61 < 26) at++
  const length = <i32>(at - start)
  for (let month = 1, i = 0; month <= 12 && length >= 3; month++) {
    let same = 0
    while (same < length && MONTHS.charCodeAt(i + same) === (load<u8>(start + same) | 0x20)) same++
    if (same === length && (length === 3 || month === 9 || MONTHS.charCodeAt(i + same) === 0x20)) return month
    while (MONTHS.charCodeAt(i++) !== 0x20) {}
  }
  return 0
}

function yearLast(allowsShort: bool): i32 {
  const year = integer()
  if (digits === 4) return year
  if (digits !== 2 || !allowsShort) return i32.MIN_VALUE
  timeSeen |= Seen.ShortYear
  return yearCutoff + ((year + 100 - (yearCutoff % 100)) % 100)
}

function skipGap(): void {
  if (!accept(0x2d) && !accept(0x2f)) accept(0x2e)
  accept(0x2c)
  accept(0x20)
}

function setDate(year: i32, month: i32, day: i32): bool {
  if (year === i32.MIN_VALUE || <u32>(month - 1) > 11 || <u32>(day - 1) > 30) return false
  const days = daysOf(year, month, day)
  seconds = <i64>days * 86400
  return day < 29 || (civilOf(days) & 0xff) === day
}

function scanDate(style: u32): bool {
  const sign = accept(0x2b) ? 1 : accept(0x2d) ? -1 : 0
  const first = integer()
  const firstDigits = digits
  if (sign && firstDigits !== 6) return false
  if (firstDigits === 8 && style & Style.Chosen) return setDate(first / 10000, (first / 100) % 100, first % 100)
  if (firstDigits === 0) {
    const month = monthName()
    skipGap()
    const day = integer()
    if (digits > 2) return false
    skipGap()
    return setDate(yearLast(false), month, day)
  }
  const separator = peek()
  if (separator - 0x2d > 2 || at + 1 >= end || <u32>load<u8>(at, 1) - 0x30 > 9) {
    skipGap()
    const month = monthName()
    skipGap()
    return firstDigits <= 2 && setDate(yearLast(true), month, first)
  }
  at++
  const second = integer()
  if (digits > 2 || !accept(separator)) return false
  if (firstDigits === 4 || sign) {
    const day = integer()
    return digits <= 2 && setDate(sign < 0 ? -first : first, second, day)
  }
  // 1.2.10 is more often a version than a date, and no one who uses points puts the month first.
  const year = yearLast(separator === 0x2f || (style & Style.Chosen) !== 0)
  if (separator !== 0x2e && first !== second) timeSeen |= Seen.DayOrMonth
  const isMonthFirst = separator !== 0x2e && (style & Style.MonthFirst) !== 0
  return firstDigits <= 2 && setDate(year, isMonthFirst ? first : second, isMonthFirst ? second : first)
}

/** Gives the seconds, or -1. Without seconds, 2:10 could be minutes or a score, so only `allowsShort` takes it. */
function scanClock(allowsShort: bool): i64 {
  let hours = integer()
  if (digits === 0 || !accept(0x3a)) return -1
  const minutes = integer()
  if (digits !== 2 || minutes > 59) return -1
  const hasSeconds = accept(0x3a)
  const rest = hasSeconds ? integer() : 0
  if (digits !== 2 || rest > 59) return -1
  if (hasSeconds && (accept(0x2e) || accept(0x2c))) {
    nanos = integer()
    if (digits === 0) return -1
    for (let i = digits; i < 9; i++) nanos *= 10
  }
  const suffix = at + <usize>(peek() === 0x20)
  const half = suffix + 2 <= end ? load<u16>(suffix) | 0x2020 : 0
  if (half === 0x6d61 || half === 0x6d70) {
    if (hours > 12) return -1
    hours = (hours % 12) + (half === 0x6d70 ? 12 : 0)
    at = suffix + 2
  } else if (!hasSeconds && !allowsShort) return -1
  return <i64>hours * 3600 + minutes * 60 + rest
}

function scanZone(): bool {
  accept(0x20)
  if (accept(0x5a)) return true
  if (at + 3 === end && (load<u32>(at) & 0xffffff) === 0x435455) {
    at = end
    return true
  }
  const sign = accept(0x2b) ? 1 : accept(0x2d) ? -1 : 0
  let offset = integer()
  if (digits === 2) offset = 100 * offset + (accept(0x3a) ? integer() : 0)
  seconds -= sign * ((offset / 100) * 3600 + (offset % 100) * 60)
  return sign !== 0 && (digits === 2 || digits === 4) && offset < 2400 && offset % 100 < 60
}

function begin(start: usize, stop: usize): void {
  at = start
  end = stop
  nanos = 0
  timeSeen = 0
}

/** Gives the types that the text fits. */
export function scanDatetime(start: usize, stop: usize, style: u32): u32 {
  begin(start, stop)
  if (!scanDate(style)) return 0
  const hasClock = at < end
  if (hasClock) {
    if (!accept(0x54) && !accept(0x3a) && !accept(0x20)) return 0
    accept(0x20)
    const clock = scanClock(true)
    if (<u64>clock >= 86400) return 0
    seconds += clock
  }
  timeSeen |= at < end ? Seen.Zone : Seen.NoZone
  if (at < end && !(scanZone() && at === end)) return 0
  const fitsMicros = nanos % 1000 === 0 && abs(seconds) < 9223372036854
  return (
    (hasClock ? 0 : Fits.Date) | (fitsMicros ? Fits.Datetime : 0) | (abs(seconds) < 9223372036 ? Fits.Nanoseconds : 0)
  )
}

export function scanDuration(start: usize, stop: usize, style: u32): bool {
  begin(start, stop)
  const isNegative = accept(0x2d)
  seconds = scanClock((style & Style.Chosen) !== 0)
  if (seconds < 0 || at < end) return false
  if (isNegative) {
    seconds = -seconds
    nanos = -nanos
  }
  return true
}
