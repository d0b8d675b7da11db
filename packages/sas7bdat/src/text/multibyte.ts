// The platform knows the East Asian encodings. The kernel asks here about each character that it has not met.
import { CUT_CHARACTER, INVALID_CHARACTER } from '../kernel/abi.js'

/** Gives `byte count << 24 | code point` for the non-ASCII character that starts `bytes`. */
export type CharacterDecoder = (bytes: Uint8Array) => number

const between = (value: number, low: number, high: number) => value >= low && value <= high

function byteCount(label: string, lead: number, next: number): number {
  if (label === 'shift_jis') return between(lead, 0x81, 0x9f) || between(lead, 0xe0, 0xfc) ? 2 : 1
  if (label === 'euc-jp') return lead === 0x8f ? 3 : lead === 0x8e || between(lead, 0xa1, 0xfe) ? 2 : 1
  if (!between(lead, 0x81, 0xfe)) return 1
  return label === 'gb18030' && between(next, 0x30, 0x39) ? 4 : 2
}

/** Whether a pair belongs to the national standard, on which all vendors' variants agree. */
function isStandard(label: string, lead: number, next: number): boolean {
  if (label === 'shift_jis') return lead <= 0x84 || between(lead, 0x88, 0xea)
  return next >= 0xa1 && (between(lead, 0xa1, 0xa9) || (between(lead, 0xb0, 0xfd) && lead !== 0xc9))
}

/** Windows 949 adds, in order, each Hangul syllable that EUC-KR lacks. Node's decoder does not have them. */
function addedHangul(decoder: TextDecoder): (lead: number, next: number) => number | undefined {
  const pairs = Uint8Array.from({ length: 25 * 94 * 2 }, (_, i) =>
    i % 2 ? 0xa1 + ((i >> 1) % 94) : 0xb0 + Math.floor(i / 2 / 94),
  )
  const standard = new Set(decoder.decode(pairs))
  const added: number[] = []
  for (let point = 0xac00; point <= 0xd7a3; point++) if (!standard.has(String.fromCharCode(point))) added.push(point)
  return (lead, next) => {
    // Second bytes run A-Z, a-z, then from 81.
    if (next < 0x81 ? !between(next | 0x20, 0x61, 0x7a) : next === 0xff) return undefined
    const position = next - (next >= 0x81 ? 0x4d : next >= 0x61 ? 0x47 : 0x41)
    return added[lead <= 0xa0 ? (lead - 0x81) * 178 + position : 32 * 178 + (lead - 0xa1) * 84 + position]
  }
}

export function characterDecoder(charset: string): CharacterDecoder {
  const label = charset.replace('!', '')
  const decoder = new TextDecoder(label, { ignoreBOM: true })
  let hangul: ReturnType<typeof addedHangul> | undefined

  function codePoint(bytes: Uint8Array, lead: number, next: number): number | undefined {
    if (label !== charset && bytes.length > 1 && !isStandard(label, lead, next)) return undefined
    if (label === 'gb18030' && lead === 0x80) return 0x20ac
    if (bytes.length === 1 && !(label === 'shift_jis' && between(lead, 0xa1, 0xdf))) return undefined
    if (label === 'euc-kr') {
      if (lead === 0xa2 && between(next, 0xe6, 0xe7)) return next === 0xe6 ? 0x20ac : 0xae
      if (lead < 0xa1 || next < 0xa1) {
        hangul ??= addedHangul(decoder)
        return hangul(lead, next)
      }
    }
    const [character, ...more] = decoder.decode(bytes)
    return more.length || character === '\ufffd' ? undefined : character?.codePointAt(0)
  }

  return (bytes) => {
    const [lead = 0, next = 0] = bytes
    const count = byteCount(label, lead, next)
    if (count > bytes.length) return CUT_CHARACTER
    const point = codePoint(bytes.subarray(0, count), lead, next)
    return point === undefined ? INVALID_CHARACTER : (count << 24) | point
  }
}
