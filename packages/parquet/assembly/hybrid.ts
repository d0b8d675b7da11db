// Parquet's mix of repeated and bit-packed runs, eight values at a time. Each function gives the end of its output.

/** A shorter repeat saves less than the two headers that it costs. */
const LEAST_REPEATED_BYTES: u32 = 8

// @inline
function putVarint(out: usize, value: u32): usize {
  for (; value > 0x7f; value >>= 7) store<u8>(out++, value | 0x80)
  store<u8>(out, value)
  return out + 1
}

/** The value that all of a group has, or -1. A group is a byte of a bitmap, or eight indices. */
// @inline
function repeatedIn<Group>(values: usize, group: u32): i32 {
  if (sizeof<Group>() === 1) {
    const bits = load<u8>(values + group)
    return bits === 0 ? 0 : bits === 0xff ? 1 : -1
  }
  const at = values + 16 * group
  return v128.any_true(v128.xor(v128.load(at), v128.load16_splat(at))) ? -1 : <i32>load<u16>(at)
}

// @inline
function putPacked<Group>(out: usize, values: usize, from: u32, to: u32, width: u32): usize {
  if (from === to) return out
  out = putVarint(out, ((to - from) << 1) | 1)
  if (sizeof<Group>() === 1 || width === 16) {
    memory.copy(out, values + from * sizeof<Group>(), (to - from) * width)
    return out + (to - from) * width
  }
  const halfBits = <u64>(4 * width)
  for (let group = from; group < to; group++) {
    const indices = v128.load(values + 16 * group)
    const twos = v128.or(v128.and(indices, i32x4.splat(0xffff)), i32x4.shl(i32x4.shr_u(indices, 16), width))
    const fours = v128.or(v128.and(twos, i64x2.splat(0xffffffff)), i64x2.shl(i64x2.shr_u(twos, 32), 2 * width))
    const upper = <u64>i64x2.extract_lane(fours, 1)
    store<u64>(out, i64x2.extract_lane(fours, 0) | (upper << halfBits))
    store<u64>(out, upper >> (64 - halfBits), 8)
    out += width
  }
  return out
}

// @inline
function putRuns<Group>(out: usize, values: usize, count: u32, width: u32): usize {
  const wholeGroups = count >> 3
  let written: u32 = 0
  for (let group: u32 = 0; group < wholeGroups; ) {
    const first = group++
    const value = repeatedIn<Group>(values, first)
    if (value < 0) continue
    while (group < wholeGroups && repeatedIn<Group>(values, group) === value) group++
    if ((group - first) * width < LEAST_REPEATED_BYTES) continue
    out = putVarint(putPacked<Group>(out, values, written, first, width), (group - first) << 4)
    store<u16>(out, value)
    out += (width + 7) >> 3
    written = group
  }
  return putPacked<Group>(out, values, written, (count + 7) >> 3, width)
}

/** A validity bitmap is definition levels already, but for its runs. */
export function putLevels(out: usize, bitmap: usize, count: u32, validCount: u32): usize {
  if (validCount > 0 && validCount < count) return putRuns<u8>(out, bitmap, count, 1)
  out = putVarint(out, count << 1)
  store<u8>(out, <u8>(validCount > 0))
  return out + 1
}

export function putIndices(out: usize, indices: usize, count: u32, width: u32): usize {
  // The last group is filled up with zeros. What lies there is the next page's.
  const next = v128.load(indices + 2 * count)
  v128.store(indices + 2 * count, i16x8.splat(0))
  store<u8>(out, width)
  const end = putRuns<v128>(out + 1, indices, count, width)
  v128.store(indices + 2 * count, next)
  return end
}
