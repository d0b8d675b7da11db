// The proleptic Gregorian calendar, counted in eras of 400 years that start in March.

const DAYS_IN_ERA = 146097
const DAYS_BEFORE_1970 = 719468

// @inline
export function floorDivide(value: i64, divisor: i64): i64 {
  return (value < 0 ? value + 1 : value) / divisor - <i64>(value < 0)
}

export function daysOf(year: i32, month: i32, day: i32): i32 {
  const fromMarch = year - <i32>(month < 3)
  const era = <i32>floorDivide(fromMarch, 400)
  const years = fromMarch - 400 * era
  const dayOfYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
  return era * DAYS_IN_ERA + 365 * years + years / 4 - years / 100 + dayOfYear - DAYS_BEFORE_1970
}

/** The year, month and day as `year << 16 | month << 8 | day`. */
export function civilOf(days: i64): i64 {
  const era = floorDivide(days + DAYS_BEFORE_1970, DAYS_IN_ERA)
  const inEra = <u32>(days + DAYS_BEFORE_1970 - era * DAYS_IN_ERA)
  const years = (inEra - inEra / 1460 + inEra / 36524 - inEra / 146096) / 365
  const dayOfYear = inEra - (365 * years + years / 4 - years / 100)
  const fromMarch = (5 * dayOfYear + 2) / 153
  const month = fromMarch < 10 ? fromMarch + 3 : fromMarch - 9
  return ((400 * era + years + <i64>(month < 3)) << 16) | (month << 8) | (dayOfYear - (153 * fromMarch + 2) / 5 + 1)
}
