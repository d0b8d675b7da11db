// Whether text that is not declared UTF-8 looks like it all the same. The host decides what follows.
import { CUT_CHARACTER } from '../src/kernel/abi'
import { readUtf8 } from './utf8'

/** In the last batch: a value held a whole non-ASCII UTF-8 character. */
export let sawUtf8: bool = false
/** In the last batch: a value cannot be UTF-8. */
export let sawOther: bool = false

export function resetSniffing(): void {
  sawUtf8 = false
  sawOther = false
}

export function sniff(text: usize, offsets: usize, count: u32, width: u32): void {
  for (let row: u32 = 0; row < count && !sawOther; row++) {
    const start = text + load<u32>(offsets + 4 * row)
    const end = text + load<u32>(offsets + 4 * row, 4)
    let at = start
    while (at < end) {
      if (load<i8>(at) >= 0) {
        at++
        continue
      }
      const character = readUtf8(at, <u32>(end - at))
      if (character < 0) {
        // A character cut at the column's end proves nothing either way.
        if (character !== CUT_CHARACTER || end - start !== width) sawOther = true
        break
      }
      sawUtf8 = true
      at += character >> 24
    }
  }
}
