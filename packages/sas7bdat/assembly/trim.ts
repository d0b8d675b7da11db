// Copies one character column of the block, less trailing blanks and NULs, and writes where each value ends.
// `data` is the column's text so far, and the offset before `ends` is its size.
import { rows } from './block'
import { copyOvershooting } from './memory'

/** A bit for each byte that is blank or NUL. */
// @inline
export function paddingBits(bytes: v128): u32 {
  const blanks = i8x16.splat(0x20)
  return i8x16.bitmask(i8x16.eq(v128.or(bytes, blanks), blanks))
}

function trimUpTo8(count: u32, offset: usize, width: u32, ends: usize, data: usize): void {
  const significant = <u64>0xdfdfdfdfdfdfdfdf >> (64 - 8 * width)
  let total = load<u32>(ends - 4)
  let at: u32 = 0
  do {
    const bytes = load<u64>(<usize>load<u32>(at, rows) + offset)
    store<u64>(data + total, bytes)
    total += (71 - <u32>clz(bytes & significant)) >> 3
    store<u32>(ends + at, total)
    at += 4
  } while (at < 4 * count)
}

// The next three store whole vectors whatever the value's length, so that nothing depends on a branch.

function trimUpTo16(count: u32, offset: usize, width: u32, ends: usize, data: usize): void {
  const outside = (<u32>-1) << width
  let to = data + load<u32>(ends - 4)
  let at: u32 = 0
  do {
    const bytes = v128.load(<usize>load<u32>(at, rows) + offset)
    v128.store(to, bytes)
    to += 32 - clz(~(paddingBits(bytes) | outside))
    store<u32>(ends + at, to - data)
    at += 4
  } while (at < 4 * count)
}

/** Copies 32 bytes, and gives a bit for each that is not padding. */
// @inline
function copy32(to: usize, from: usize, skip: usize): u32 {
  const a = v128.load(from + skip)
  const b = v128.load(from + skip, 16)
  v128.store(to + skip, a)
  v128.store(to + skip, b, 16)
  return ~(paddingBits(a) | (paddingBits(b) << 16))
}

function trimUpTo32(count: u32, offset: usize, width: u32, ends: usize, data: usize): void {
  const inside = <u32>-1 >> (32 - width)
  let to = data + load<u32>(ends - 4)
  let at: u32 = 0
  do {
    to += 32 - clz(copy32(to, <usize>load<u32>(at, rows) + offset, 0) & inside)
    store<u32>(ends + at, to - data)
    at += 4
  } while (at < 4 * count)
}

function trimUpTo64(count: u32, offset: usize, width: u32, ends: usize, data: usize): void {
  const inside = <u64>-1 >> (64 - width)
  let to = data + load<u32>(ends - 4)
  let at: u32 = 0
  do {
    const from = <usize>load<u32>(at, rows) + offset
    to += 64 - <u32>clz((<u64>copy32(to, from, 0) | ((<u64>copy32(to, from, 32)) << 32)) & inside)
    store<u32>(ends + at, to - data)
    at += 4
  } while (at < 4 * count)
}

// @inline
function isPadding64(at: usize): bool {
  const any = v128.or(v128.or(v128.load(at), v128.load(at, 16)), v128.or(v128.load(at, 32), v128.load(at, 48)))
  return !v128.any_true(v128.and(any, i8x16.splat(<i8>0xdf)))
}

function trimWide(count: u32, offset: usize, width: u32, ends: usize, data: usize): void {
  let total = load<u32>(ends - 4)
  let at: u32 = 0
  do {
    const from = <usize>load<u32>(at, rows) + offset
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
    at += 4
  } while (at < 4 * count)
}

export function gatherText(count: u32, offset: u32, width: u32, ends: usize, data: usize): void {
  if (width === 0) gatherBytes(count, offset, 0, ends, data)
  else if (width <= 8) trimUpTo8(count, offset, width, ends, data)
  else if (width <= 16) trimUpTo16(count, offset, width, ends, data)
  else if (width <= 32) trimUpTo32(count, offset, width, ends, data)
  else if (width <= 64) trimUpTo64(count, offset, width, ends, data)
  else trimWide(count, offset, width, ends, data)
}

/** Binary values keep their padding: it may be data. */
export function gatherBytes(count: u32, offset: u32, width: u32, ends: usize, data: usize): void {
  let total = load<u32>(ends - 4)
  let at: u32 = 0
  do {
    copyOvershooting(data + total, <usize>load<u32>(at, rows) + offset, width)
    total += width
    store<u32>(ends + at, total)
    at += 4
  } while (at < 4 * count)
}
