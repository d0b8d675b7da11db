// Whether text that is not declared UTF-8 looks like it all the same. The host decides what follows.
import { CUT_CHARACTER } from '../src/kernel/abi'
import { readUtf8 } from './utf8'

/** In the last batch: non-ASCII values that are valid UTF-8, and values that cannot be. */
export let utf8Count: u32 = 0
export let otherCount: u32 = 0

export function resetSniffing(): void {
  utf8Count = 0
  otherCount = 0
}

/** Stops counting once the others clearly lead. */
export function sniff(text: usize, offsets: usize, count: u32, width: u32): void {
  for (let row: u32 = 0; row < count && otherCount < utf8Count + 32; row++) {
    const start = text + load<u32>(offsets + 4 * row)
    const end = text + load<u32>(offsets + 4 * row, 4)
    let isUtf8 = false
    let at = start
    while (at < end) {
      const ascii = ctz(i8x16.bitmask(v128.load(at)) | 0x10000)
      at += ascii
      if (ascii === 16 || at >= end) continue
      const character = readUtf8(at, <u32>(end - at))
      if (character < 0) {
        // A character cut at the column's end proves nothing either way.
        if (character === CUT_CHARACTER && end - start === width) break
        isUtf8 = false
        otherCount++
        break
      }
      isUtf8 = true
      at += character >> 24
    }
    utf8Count += <u32>isUtf8
  }
}
