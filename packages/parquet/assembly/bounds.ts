import { Storage } from '../src/storage'

// @inline
function boundsAs<T>(values: usize, count: u32, out: usize): bool {
  let least = load<T>(values)
  let most = least
  let hasNaN = false
  for (let i: u32 = 0; i < count; i++) {
    const value = load<T>(values + i * sizeof<T>())
    if (value >= least && value <= most) continue
    if (value < least) least = value
    else if (value > most) most = value
    else hasNaN = true
  }
  if (isFloat<T>()) {
    // Either zero may be among the values, and they compare equal.
    if (least === 0) least = <T>-0.0
    if (most === 0) most = <T>0
  }
  store<T>(out, least)
  store<T>(out + sizeof<T>(), most)
  return !hasNaN
}

// @inline
function isDecimalBelow(a: usize, b: usize): bool {
  return load<i64>(a, 8) === load<i64>(b, 8) ? load<u64>(a) < load<u64>(b) : load<i64>(a, 8) < load<i64>(b, 8)
}

// @inline
function isSpanBelow(a: usize, b: usize): bool {
  const common = min(load<u32>(a, 4), load<u32>(b, 4))
  for (let i: u32 = 0; i < common; i += 8) {
    const first = load<u64>(load<u32>(a) + i)
    const second = load<u64>(load<u32>(b) + i)
    const bit = ctz(first ^ second) & ~7
    if (first !== second && i + <u32>(bit >> 3) < common) return <u8>(first >> bit) < <u8>(second >> bit)
  }
  return load<u32>(a, 4) < load<u32>(b, 4)
}

/** Stores the least and the greatest of some values, as they are. False if one is NaN, which no bounds can hold. */
export function findBounds(storage: Storage, values: usize, count: u32, out: usize): bool {
  if (storage === Storage.Double) return boundsAs<f64>(values, count, out)
  if (storage === Storage.Float) return boundsAs<f32>(values, count, out)
  if (storage === Storage.Int64) return boundsAs<i64>(values, count, out)
  if (storage === Storage.Int32) return boundsAs<i32>(values, count, out)
  if (storage === Storage.Boolean) return boundsAs<u8>(values, count, out)
  const width = storage === Storage.Bytes ? 8 : 16
  let least = values
  let most = values
  for (let at = values; at < values + count * width; at += width) {
    if (width === 8 ? isSpanBelow(at, least) : isDecimalBelow(at, least)) least = at
    else if (width === 8 ? isSpanBelow(most, at) : isDecimalBelow(most, at)) most = at
  }
  memory.copy(out, least, width)
  memory.copy(out + width, most, width)
  return true
}
