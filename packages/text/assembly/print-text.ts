import { putByte, putBytes, putWord } from './digits'

// @inline
function equal(bytes: v128, byte: u8): v128 {
  return i8x16.eq(bytes, i8x16.splat(byte))
}

// @inline
function controls(bytes: v128): v128 {
  return i8x16.lt_u(bytes, i8x16.splat(0x20))
}

// @inline
function anyWithin(marks: v128, left: u32): bool {
  return <u32>ctz(i8x16.bitmask(marks) | 0x10000) < min<u32>(left, 16)
}

function putHexByte(out: usize, byte: u32): usize {
  const upper = byte >> 4
  const lower = byte & 15
  return putByte(putByte(out, upper + (upper < 10 ? 0x30 : 0x57)), lower + (lower < 10 ? 0x30 : 0x57))
}

export function putHex(out: usize, from: usize, length: u32): usize {
  for (let i: u32 = 0; i < length; i++) out = putHexByte(out, load<u8>(from + i))
  return out
}

/** A spreadsheet passes over blanks to find a formula's sign, and some take the full-width signs too. */
export function startsLikeFormula(from: usize, length: u32): bool {
  let i: u32 = 0
  while (i < length && load<u8>(from + i) === 0x20) i++
  if (i === length) return false
  const first = load<u8>(from + i)
  const wide = load<u16>(from + i) === 0xbcef ? load<u8>(from + i, 2) - 0x60 : first
  return first < 0x20 || wide === 0x3d || wide === 0x2b || wide === 0x2d || wide === 0x40
}

function putQuoted(out: usize, from: usize, length: u32, isGuarded: bool): usize {
  out = putByte(out, 0x22)
  if (isGuarded) out = putByte(out, 0x27)
  for (let i: u32 = 0; i < length; i++) {
    out = putByte(out, load<u8>(from + i))
    if (load<u8>(from + i) === 0x22) out = putByte(out, 0x22)
  }
  return putByte(out, 0x22)
}

/** Quotes whatever any reader might take for a separator, or might trim. */
// @inline
export function putCsvText(out: usize, from: usize, length: u32, isGuarded: bool): usize {
  let needsQuotes = isGuarded || length === 0 || load<u8>(from) === 0x20 || load<u8>(from + length - 1) === 0x20
  for (let i: u32 = 0; i < length && !needsQuotes; i += 16) {
    const bytes = v128.load(from + i)
    v128.store(out + i, bytes)
    const separators = v128.or(v128.or(equal(bytes, 0x2c), equal(bytes, 0x3b)), equal(bytes, 0x7c))
    needsQuotes = anyWithin(v128.or(v128.or(controls(bytes), equal(bytes, 0x22)), separators), length - i)
  }
  return needsQuotes ? putQuoted(out, from, length, isGuarded) : out + length
}

export function putJsonText(start: usize, from: usize, length: u32): usize {
  let out = putByte(start, 0x22)
  let i: u32 = 0
  for (; i < length; i += 16) {
    const bytes = v128.load(from + i)
    if (anyWithin(v128.or(controls(bytes), v128.or(equal(bytes, 0x22), equal(bytes, 0x5c))), length - i)) break
    v128.store(out + i, bytes)
  }
  out += min(i, length)
  for (; i < length; i++) {
    const byte = load<u8>(from + i)
    if (byte === 0x22 || byte === 0x5c) out = putByte(putByte(out, 0x5c), byte)
    else if (byte >= 0x20) out = putByte(out, byte)
    else if (byte === 9 || byte === 10 || byte === 13)
      out = putWord(out, byte === 9 ? '\\t' : byte === 10 ? '\\n' : '\\r')
    else out = putHexByte(putWord(out, '\\u00'), byte)
  }
  return putByte(out, 0x22)
}

/** What XML cannot hold is spelt `_x0001_`, so text that looks like that has its underscore spelt too. */
export function putXmlText(out: usize, from: usize, length: u32): usize {
  for (let i: u32 = 0; i < length; i++) {
    const byte = load<u8>(from + i)
    const looksSpelt =
      byte === 0x5f && i + 6 < length && load<u8>(from + i, 1) === 0x78 && load<u8>(from + i, 6) === 0x5f
    if (byte === 0x26 || byte === 0x3c || byte === 0x3e)
      out = putWord(out, byte === 0x26 ? '&amp;' : byte === 0x3c ? '&lt;' : '&gt;')
    else if (byte === 13) out = putWord(out, '&#13;')
    else if (looksSpelt || (byte < 0x20 && byte !== 9 && byte !== 10))
      out = putByte(putHexByte(putWord(out, '_x00'), byte), 0x5f)
    else if ((load<u32>(from + i) & 0xfeffff) === 0xbebfef) {
      out = putWord(out, load<u8>(from + i, 2) & 1 ? '_xFFFF_' : '_xFFFE_')
      i += 2
    } else out = putByte(out, byte)
  }
  return out
}

/** For a short text of our own making, which is printed first and marked up after. */
export function wrap(start: usize, end: usize, before: string, after: string): usize {
  const held = memory.data(128)
  putBytes(held, start, <u32>(end - start))
  return putWord(putBytes(putWord(start, before), held, <u32>(end - start)), after)
}
