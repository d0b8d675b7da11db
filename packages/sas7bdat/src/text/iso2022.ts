// In ISO 2022, escapes and shifts switch between ASCII and pairs of 7-bit bytes. Each value starts afresh.
import { characterDecoder } from './multibyte.js'

const ESCAPE = 0x1b
const SHIFT_OUT = 0x0e
const SHIFT_IN = 0x0f

/** Gives a value's text, with U+FFFD for whatever does not decode. */
export function valueDecoder(charset: string): (bytes: Uint8Array) => string {
  if (charset === 'iso-2022-jp') {
    const decoder = new TextDecoder(charset)
    return (bytes) => decoder.decode(bytes)
  }
  // No platform has the Korean and Chinese forms, but a shifted pair is EUC without its top bits.
  const korean = charset === 'iso-2022-kr'
  const designator = korean ? '$)C' : '$)A'
  const decodeCharacter = characterDecoder(korean ? '!euc-kr' : '!gb18030')
  return (bytes) => {
    let text = ''
    let shifted = false
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at]!
      if (byte === ESCAPE) {
        if (String.fromCharCode(...bytes.subarray(at + 1, at + 4)) !== designator) return `${text}\ufffd`
        at += 3
      } else if (byte === SHIFT_OUT || byte === SHIFT_IN) {
        shifted = byte === SHIFT_OUT
      } else if (byte >= 0x80) {
        text += '\ufffd'
      } else if (shifted && byte > 0x20) {
        const character = decodeCharacter(bytes.slice(at, ++at + 1).map((half) => half ^ 0x80))
        text += String.fromCodePoint(character < 0 ? 0xfffd : character & 0xffffff)
      } else {
        text += String.fromCharCode(byte)
      }
    }
    return text
  }
}
