// A footer holds every row group's bounds, so long texts are cut, to something that still bounds them.

const MOST_BYTES = 64

export function lowerBound(text: Buffer, isUtf8: boolean): Buffer {
  let length = Math.min(text.length, MOST_BYTES)
  while (isUtf8 && length < text.length && length > 0 && (text[length]! & 0xc0) === 0x80) length--
  return text.subarray(0, length)
}

/** Undefined if nothing short is greater. */
export function upperBound(text: Buffer, isUtf8: boolean): Buffer | undefined {
  if (text.length <= MOST_BYTES) return text
  const start = lowerBound(text, isUtf8)
  const units = isUtf8 ? Array.from(`${start}`, (character) => character.codePointAt(0)!) : [...start]
  const last = units.findLastIndex((unit) => unit < (isUtf8 ? 0x10ffff : 0xff))
  if (last < 0) return undefined
  const raised = [...units.slice(0, last), units[last] === 0xd7ff ? 0xe000 : units[last]! + 1]
  return isUtf8 ? Buffer.from(String.fromCodePoint(...raised)) : Buffer.from(raised)
}
