// ISO 8601.
import { civilOf, floorDivide } from './calendar'
import { putByte, putPadded, putUnsigned } from './digits'

export function putDate(out: usize, days: i64): usize {
  const civil = civilOf(days)
  const year = civil >> 16
  if (<u64>year < 10000) out = putPadded(out, year, 4)
  else out = putPadded(putByte(out, year < 0 ? 0x2d : 0x2b), abs(year), abs(year) < 1000000 ? 6 : 7)
  return putPadded(putByte(putPadded(putByte(out, 0x2d), (civil >> 8) & 0xff, 2), 0x2d), civil & 0xff, 2)
}

/** The fraction has 0, 3, 6 or 9 digits. */
function putClock(out: usize, seconds: u64, nanos: u32): usize {
  out = seconds < 36000 ? putPadded(out, seconds / 3600, 2) : putUnsigned(out, seconds / 3600)
  out = putPadded(putByte(putPadded(putByte(out, 0x3a), (seconds / 60) % 60, 2), 0x3a), seconds % 60, 2)
  if (nanos === 0) return out
  out = putPadded(putByte(out, 0x2e), nanos / 1000, 6)
  return nanos % 1000 ? putPadded(out, nanos % 1000, 3) : nanos % 1000000 ? out : out - 3
}

export function putDatetime(out: usize, value: i64, isNanos: bool): usize {
  const seconds = isNanos ? floorDivide(value, 1000000000) : floorDivide(value, 1000000)
  const nanos = isNanos ? value - seconds * 1000000000 : (value - seconds * 1000000) * 1000
  const days = floorDivide(seconds, 86400)
  return putClock(putByte(putDate(out, days), 0x54), seconds - 86400 * days, <u32>nanos)
}

export function putDuration(start: usize, value: i64, isNanos: bool): usize {
  const out = value < 0 ? putByte(start, 0x2d) : start
  const size = <u64>abs(value)
  if (isNanos) return putClock(out, size / 1000000000, <u32>(size % 1000000000))
  return putClock(out, size / 1000000, <u32>(size % 1000000) * 1000)
}
