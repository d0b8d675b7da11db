// An encoding in the direction of writing: the reader's tables and decoders, turned around.
import { SasError } from '../errors.js'
import { CODE_PAGES } from '../text/code-pages.js'
import { encodingNamed } from '../text/encodings.js'
import { characterDecoder } from '../text/multibyte.js'

export interface Charset {
  readonly name: string
  /** For the header. */
  readonly code: number
  readonly isUtf8: boolean
  /** A non-ASCII character's bytes, from the lowest up; 0 if there are none. */
  encodeCharacter(point: number): number
  /** Undefined if a character cannot be encoded. */
  encode(text: string): Uint8Array | undefined
}

/** These are read as their Windows supersets. The standards themselves have no characters in 80-9F. */
const ISO_STANDARDS = ['latin1', 'latin5', 'thai']

const unpack = (bytes: number) => Uint8Array.from({ length: 4 - (Math.clz32(bytes) >> 3) }, (_, i) => bytes >>> (8 * i))

function singleByteTable(codePage: string, firstByte: number): Map<number, number> {
  const table = new Map<number, number>()
  for (let byte = Math.max(firstByte, 256 - codePage.length); byte < 256; byte++) {
    table.set(codePage.charCodeAt(byte - 256 + codePage.length), byte)
  }
  table.delete(0xfffd)
  return table
}

/** GB18030's four-byte codes count through digits and high bytes in turn. */
function fourByteCode(index: number): number {
  const [a, b, c, d] = [index / 12600, (index / 1260) % 10, (index / 10) % 126, index % 10].map(Math.floor)
  return (0x81 + a!) | ((0x30 + b!) << 8) | ((0x81 + c!) << 16) | ((0x30 + d!) << 24)
}

function* multiByteCodes(name: string): Generator<number> {
  for (let lead = 0x81; lead < 0xff; lead++) {
    // Windows 932 has some characters twice, and writes the copy in FA-FC.
    if (/932|shift/.test(name) && (lead === 0xed || lead === 0xee)) continue
    yield lead
    for (let next = 0x40; next < 0xff; next++) yield lead | (next << 8)
  }
  if (name === 'euc-jp')
    for (let i = 0; i < 94 * 94; i++) yield 0x8f | ((0xa1 + Math.floor(i / 94)) << 8) | ((0xa1 + (i % 94)) << 16)
  if (name === 'gb18030') for (let i = 0; i < 39420; i++) yield fourByteCode(i)
}

function multiByteTable(name: string, charset: string): Map<number, number> {
  const decode = characterDecoder(charset)
  const table = new Map<number, number>()
  for (const code of multiByteCodes(name)) {
    const bytes = unpack(code)
    const character = decode(bytes)
    if (character >> 24 === bytes.length && !table.has(character & 0xffffff)) table.set(character & 0xffffff, code)
  }
  return table
}

/** Making one takes some 50 ms. */
const tables = new Map<string, Map<number, number>>()

export function charsetNamed(given: string): Charset {
  const { name, code, charset } = encodingNamed(given)
  if (code === undefined || charset.startsWith('iso-2022')) {
    throw new SasError('BAD_OPTION', `Files cannot be written in ${name}. Choose another encoding, such as utf-8.`)
  }
  const isUtf8 = charset === 'utf-8'

  function encodeCharacter(point: number): number {
    if (point > 0xffff && name === 'gb18030') return fourByteCode(189000 + point - 0x10000)
    if (!tables.has(name)) {
      const codePage = CODE_PAGES[charset]
      const firstByte = ISO_STANDARDS.includes(name) ? 0xa0 : 0x80
      tables.set(name, codePage === undefined ? multiByteTable(name, charset) : singleByteTable(codePage, firstByte))
    }
    return tables.get(name)!.get(point) ?? 0
  }

  const utf8 = new TextEncoder()
  function encode(text: string): Uint8Array | undefined {
    if (isUtf8) return /\p{Surrogate}/u.test(text) ? undefined : utf8.encode(text)
    const bytes: number[] = []
    for (const character of text) {
      const point = character.codePointAt(0)!
      const encoded = point < 0x80 ? [point] : unpack(encodeCharacter(point))
      if (encoded.length === 0) return undefined
      bytes.push(...encoded)
    }
    return Uint8Array.from(bytes)
  }

  return { name, code, isUtf8, encodeCharacter, encode }
}
