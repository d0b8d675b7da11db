import { WriteFault } from '../../src/write/abi'
import { fail } from '../fault'
import { isAscii, isUtf8, readUtf8, writeUtf8 } from '../utf8'
import { encodeCharacter } from './host'
import { characters, encoded, keepsUtf8, rowLength, rowPadding, rows, spans, text, values } from './settings'
import { isValid } from './slice'

/** Blanks, so that text needs no padding of its own. */
export function clearRows(count: u32): void {
  memory.fill(rows, 0x20, count * rowLength)
  if (!rowPadding) return
  const blanks = (<u64>0x2020202020202020) << (8 * rowPadding)
  // The rest of the store lands on blanks of the next row.
  for (let row: u32 = 1; row <= count; row++) store<u64>(rows + row * rowLength - rowPadding, blanks)
}

// @inline
function bytesFor(point: u32): u32 {
  if (point > 0xffff) return encodeCharacter(point)
  if (!load<u32>(characters + 4 * point)) store<u32>(characters + 4 * point, encodeCharacter(point))
  return load<u32>(characters + 4 * point)
}

/** Gives the address after the value, or 0 after a fault. */
function encodeValue(start: usize, end: usize, target: usize, row: u32): usize {
  let from = start
  let to = target
  while (from < end) {
    const chunk = v128.load(from)
    v128.store(to, chunk)
    const ascii = min<u32>(ctz(i8x16.bitmask(chunk) | 0x10000), <u32>(end - from))
    from += ascii
    to += ascii
    if (ascii === 16 || from === end) continue
    const character = readUtf8(from, <u32>(end - from))
    if (character < 0) return fail(WriteFault.NotUtf8, row, 0)
    from += character >> 24
    if (keepsUtf8) {
      to = writeUtf8(to, character & 0xffffff)
      continue
    }
    const bytes = bytesFor(character & 0xffffff)
    if (!bytes) return fail(WriteFault.NoSuchCharacter, row, 0)
    store<u32>(to, bytes)
    to += 4 - (clz(bytes) >> 3)
  }
  return to
}

/** Makes the offsets in `values` start at 0. False if they ever fall. */
function rebase(count: u32): bool {
  const base = v128.load32_splat(values)
  // Four at a time, so the last is repeated.
  v128.store(values + 4 * count, v128.load32_splat(values + 4 * count), 4)
  let falls = i32x4.splat(0)
  let at = values
  do {
    falls = v128.or(falls, i32x4.gt_s(v128.load(at), v128.load(at, 4)))
    v128.store(at, i32x4.sub(v128.load(at), base))
    at += 16
  } while (at <= values + 4 * count)
  return !v128.any_true(falls)
}

/** Fills `spans` with the values as they are; nulls are empty. Gives the longest. */
function findSpans(count: u32, firstBit: u32): u32 {
  let longest: u32 = 0
  let row: u32 = 0
  do {
    const start = load<u32>(values + 4 * row)
    const length = (load<u32>(values + 4 * row, 4) - start) * <u32>isValid(row, firstBit)
    store<u32>(spans + 8 * row, text + start)
    store<u32>(spans + 8 * row, length, 4)
    longest = max(longest, length)
  } while (++row < count)
  return longest
}

/** Points `spans` at the values in the file's encoding. Gives the longest, or -1 after a fault. */
function encodeSpans(count: u32): i32 {
  let longest: i32 = 0
  let free = encoded
  for (let span = spans; span < spans + 8 * count; span += 8) {
    const start = <usize>load<u32>(span)
    const end = encodeValue(start, start + load<u32>(span, 4), free, <u32>(span - spans) >> 3)
    if (!end) return -1
    store<u32>(span, free)
    store<u32>(span, end - free, 4)
    longest = max(longest, <i32>(end - free))
    free = end
  }
  return longest
}

/**
 * Checks and encodes the slice of a character column, whose offsets are in `values`, and fills `spans`.
 * Gives the longest value's length, or -1 after a fault.
 */
export function encodeText(count: u32, firstBit: u32, limit: i32, isBinary: bool): i32 {
  if (!rebase(count)) {
    fail(WriteFault.BadOffsets, 0, 0)
    return -1
  }
  const size = load<u32>(values + 4 * count)
  memory.fill(text + size, 0, 64)
  let longest = <i32>findSpans(count, firstBit)
  if (!isBinary && !isAscii(text, size) && !(keepsUtf8 && isUtf8(text, values, count))) longest = encodeSpans(count)
  if (longest <= limit) return longest
  let row: u32 = 0
  while (load<i32>(spans + 8 * row, 4) <= limit) row++
  fail(WriteFault.TooLong, row, 0)
  return -1
}

/** Stores the values in `spans` in the rows from `firstRow` on. */
export function putText(firstRow: u32, count: u32, offset: u32): void {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
  const stride = rowLength
  let cell = rows + firstRow * stride + offset
  let row: u32 = 0
  do {
    const from = <usize>load<u32>(spans + 8 * row)
    const length = load<u32>(spans + 8 * row, 4)
    let done: u32 = 0
    for (; length - done > 16; done += 16) v128.store(cell + done, v128.load(from + done))
    // What follows the value may be another column's.
    const inside = i8x16.lt_s(lanes, i8x16.splat(<i8>(length - done)))
    v128.store(cell + done, v128.bitselect(v128.load(from + done), v128.load(cell + done), inside))
    cell += stride
  } while (++row < count)
}
