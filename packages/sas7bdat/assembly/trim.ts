// Copies one character column of the block, less trailing blanks and NULs, and writes where each value ends.
// Each function takes the column's text so far (`data`, `size`) and gives its new size.
import { rowAt, rows } from './block'
import { copyOvershooting } from './memory'

/** For each set of 8 one-byte values, by which are present: where to take each from, then their running count. */
const compactions: usize = memory.data(256 * 16, 16)

export function prepareTrimming(): void {
  for (let present: u32 = 0; present < 256; present++) {
    const entry = compactions + 16 * present
    let count: u32 = 0
    for (let row: u32 = 0; row < 8; row++) {
      if ((present >> row) & 1) store<u8>(entry + count++, row)
      store<u8>(entry + 8 + row, count)
    }
  }
}

/** A bit for each byte that is blank or NUL. */
// @inline
function paddingBits(bytes: v128): u32 {
  const blanks = i8x16.splat(0x20)
  return i8x16.bitmask(i8x16.eq(v128.or(bytes, blanks), blanks))
}

function trimSingleBytes(count: u32, offset: usize, ends: usize, data: usize, size: u32): u32 {
  let total = size
  for (let row: u32 = 0; row < count; row += 8) {
    const table = rows + 4 * row
    let bytes = v128.load32_zero(rowAt(table, 0) + offset)
    bytes = v128.load8_lane(rowAt(table, 1) + offset, bytes, 1)
    bytes = v128.load8_lane(rowAt(table, 2) + offset, bytes, 2)
    bytes = v128.load8_lane(rowAt(table, 3) + offset, bytes, 3)
    bytes = v128.load8_lane(rowAt(table, 4) + offset, bytes, 4)
    bytes = v128.load8_lane(rowAt(table, 5) + offset, bytes, 5)
    bytes = v128.load8_lane(rowAt(table, 6) + offset, bytes, 6)
    bytes = v128.load8_lane(rowAt(table, 7) + offset, bytes, 7)
    const present = ~paddingBits(bytes) & 0xff
    const entry = v128.load(compactions + 16 * present)
    v128.store64_lane(data + total, i8x16.swizzle(bytes, entry), 0)
    const counts = i16x8.extend_high_i8x16_u(entry)
    const base = i32x4.splat(total)
    v128.store(ends + 4 * row, i32x4.add(base, i32x4.extend_low_i16x8_u(counts)))
    v128.store(ends + 4 * row, i32x4.add(base, i32x4.extend_high_i16x8_u(counts)), 16)
    total += popcnt(present)
  }
  return load<u32>(ends + 4 * (count - 1))
}

function trimUpTo8(count: u32, offset: usize, width: u32, ends: usize, data: usize, size: u32): u32 {
  const significant = <u64>0xdfdfdfdfdfdfdfdf >> (64 - 8 * width)
  let total = size
  for (let at: u32 = 0; at < 4 * count; at += 4) {
    const bytes = load<u64>(load<u32>(rows + at) + offset)
    store<u64>(data + total, bytes)
    total += (71 - <u32>clz(bytes & significant)) >> 3
    store<u32>(ends + at, total)
  }
  return total
}

/** Stores all of `vectors` × 16 bytes whatever the value's length, so that nothing depends on a branch. */
// @inline
function trimUpTo64(count: u32, offset: usize, width: u32, ends: usize, data: usize, size: u32, vectors: i32): u32 {
  const inside = <u64>-1 >> (64 - width)
  let total = size
  for (let at: u32 = 0; at < 4 * count; at += 4) {
    const from = load<u32>(rows + at) + offset
    const to = data + total
    const a = v128.load(from)
    v128.store(to, a)
    let padding = <u64>paddingBits(a)
    if (vectors > 1) {
      const b = v128.load(from, 16)
      v128.store(to, b, 16)
      padding |= (<u64>paddingBits(b)) << 16
    }
    if (vectors > 2) {
      const c = v128.load(from, 32)
      const d = v128.load(from, 48)
      v128.store(to, c, 32)
      v128.store(to, d, 48)
      padding |= (<u64>(paddingBits(c) | (paddingBits(d) << 16))) << 32
    }
    total += 64 - <u32>clz(~padding & inside)
    store<u32>(ends + at, total)
  }
  return total
}

// @inline
function isPadding64(at: usize): bool {
  const any = v128.or(v128.or(v128.load(at), v128.load(at, 16)), v128.or(v128.load(at, 32), v128.load(at, 48)))
  return !v128.any_true(v128.and(any, i8x16.splat(<i8>0xdf)))
}

function trimWide(count: u32, offset: usize, width: u32, ends: usize, data: usize, size: u32): u32 {
  let total = size
  for (let at: u32 = 0; at < 4 * count; at += 4) {
    const from = load<u32>(rows + at) + offset
    let length = width
    while (length > 64 && isPadding64(from + length - 64)) length -= 64
    // The text ends within the 64 bytes from here.
    const last = length > 64 ? length - 64 : 0
    const low = paddingBits(v128.load(from + last)) | (paddingBits(v128.load(from + last, 16)) << 16)
    const high = paddingBits(v128.load(from + last, 32)) | (paddingBits(v128.load(from + last, 48)) << 16)
    const text = ~(((<u64>high) << 32) | low) & (<u64>-1 >> (64 - (length - last)))
    length = last + 64 - <u32>clz(text)
    copyOvershooting(data + total, from, length)
    total += length
    store<u32>(ends + at, total)
  }
  return total
}

export function gatherText(count: u32, offset: u32, width: u32, ends: usize, data: usize, size: u32): u32 {
  if (width === 0) return gatherBytes(count, offset, 0, ends, data, size)
  if (width === 1) return trimSingleBytes(count, offset, ends, data, size)
  if (width <= 8) return trimUpTo8(count, offset, width, ends, data, size)
  if (width <= 16) return trimUpTo64(count, offset, width, ends, data, size, 1)
  if (width <= 32) return trimUpTo64(count, offset, width, ends, data, size, 2)
  if (width <= 64) return trimUpTo64(count, offset, width, ends, data, size, 4)
  return trimWide(count, offset, width, ends, data, size)
}

/** Binary values keep their padding: it may be data. */
export function gatherBytes(count: u32, offset: u32, width: u32, ends: usize, data: usize, size: u32): u32 {
  let total = size
  for (let at: u32 = 0; at < 4 * count; at += 4) {
    copyOvershooting(data + total, load<u32>(rows + at) + offset, width)
    total += width
    store<u32>(ends + at, total)
  }
  return total
}
