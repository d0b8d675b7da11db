// Turns a column's trimmed text into valid UTF-8, in place. No byte grows to more than three.
import { Charset, CUT_CHARACTER, Fault, INVALID_CHARACTER } from '../src/kernel/abi'
import { fail } from './fault'
import { decodeCharacter, decodeValue } from './host'
import { copyOvershooting } from './memory'
import { characters, charset, replaceInvalid, sourceText } from './settings'
import { transcodeSingleBytes } from './single-byte'
import { sniff } from './sniff'
import { isAscii, isUtf8, readUtf8, writeUtf8 } from './utf8'

const REPLACEMENT: u32 = 0xfffd
const ESCAPE: u8 = 0x1b
const SHIFT_OUT: u8 = 0x0e

/** How many values of the last column had something replaced. */
export let replacedCount: u32 = 0

/** Asks the host, and remembers characters of one and two bytes. */
function learnCharacter(at: usize, available: u32): i32 {
  const character = decodeCharacter(at, available)
  const length = character >> 24
  if (length === 1) store<i32>(characters + 4 * <u32>load<u8>(at), character)
  if (length === 2) store<i32>(pairEntry(at), character)
  return character
}

// @inline
function pairEntry(at: usize): usize {
  return characters + 4 * (256 + ((<u32>load<u8>(at) & 0x7f) << 8) + load<u8>(at, 1))
}

// @inline
function readCharacter(at: usize, available: u32, kind: i32): i32 {
  if (kind === Charset.Utf8) return readUtf8(at, available)
  const single = load<i32>(characters + 4 * <u32>load<u8>(at))
  if (single) return single
  if (kind === Charset.SingleByte) return INVALID_CHARACTER
  const pair = available > 1 ? load<i32>(pairEntry(at)) : 0
  return pair ? pair : learnCharacter(at, available)
}

function transcodeValues(text: usize, offsets: usize, count: u32, width: u32, column: u32): bool {
  const kind = charset
  const source = sourceText
  let from = source
  let to = text
  for (let row: u32 = 0; row < count; row++) {
    const start = from
    const end = source + load<u32>(offsets + 4 * row, 4)
    let replaced = false
    while (from < end) {
      const bytes = v128.load(from)
      v128.store(to, bytes)
      const ascii = min<u32>(ctz(i8x16.bitmask(bytes) | 0x10000), <u32>(end - from))
      from += ascii
      to += ascii
      while (from < end && load<i8>(from) < 0) {
        let character = readCharacter(from, <u32>(end - from), kind)
        if (character < 0) {
          const cut = character === CUT_CHARACTER
          if (!replaceInvalid && !(cut && end - start === width)) return fail(Fault.InvalidText, row, column)
          character = ((cut ? <u32>(end - from) : 1) << 24) | REPLACEMENT
          replaced = true
        }
        from += character >> 24
        to = writeUtf8(to, character & 0xffffff)
      }
    }
    if (replaced) replacedCount++
    store<u32>(offsets + 4 * row, <u32>(to - text), 4)
  }
  return true
}

function hasShifts(start: usize, end: usize): bool {
  for (let at = start; at < end; at++) {
    const byte = load<u8>(at)
    if (byte === ESCAPE || byte === SHIFT_OUT || byte >= 0x80) return true
  }
  return false
}

function transcodeStateful(text: usize, offsets: usize, count: u32, width: u32, column: u32): bool {
  let from = sourceText
  let to = text
  for (let row: u32 = 0; row < count; row++) {
    const end = sourceText + load<u32>(offsets + 4 * row, 4)
    const length = <u32>(end - from)
    if (hasShifts(from, end)) {
      const result = decodeValue(from, length, to, length === width)
      if (result < 0) return fail(Fault.InvalidText, row, column)
      to += result >> 1
      replacedCount += result & 1
    } else {
      copyOvershooting(to, from, length)
      to += length
    }
    from = end
    store<u32>(offsets + 4 * row, <u32>(to - text), 4)
  }
  return true
}

/** Rewrites `text` and its `offsets`. False if a value does not decode. */
export function transcode(text: usize, offsets: usize, count: u32, width: u32, column: u32): bool {
  replacedCount = 0
  const size = load<u32>(offsets + 4 * count)
  const zeros = i8x16.splat(0)
  for (let at: u32 = 0; at < 64; at += 16) v128.store(text + size + at, zeros)
  if (charset !== Charset.Stateful && isAscii(text, size)) return true
  if (charset !== Charset.Utf8) sniff(text, offsets, count, width)
  else if (isUtf8(text, offsets, count)) return true

  memory.copy(sourceText, text, size + 64)
  if (charset === Charset.Stateful) return transcodeStateful(text, offsets, count, width, column)
  if (charset === Charset.SingleByte && transcodeSingleBytes(sourceText, size, text, offsets, count)) return true
  return transcodeValues(text, offsets, count, width, column)
}
