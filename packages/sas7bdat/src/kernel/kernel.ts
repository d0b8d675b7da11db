import { valueDecoder } from '../text/iso2022.js'
import { type CharacterDecoder, characterDecoder } from '../text/multibyte.js'
import { Charset, INVALID_CHARACTER } from './abi.js'
import { Instance, type KernelCode, type Variable } from './instance.js'

export interface TextPlan {
  /** See text/encodings.ts. */
  readonly charset: string
  /** The table of a single-byte charset. */
  readonly codePage: string | undefined
  readonly replaceInvalid: boolean
}

/** assembly/index.ts, where each is described. Booleans come back as 0 and 1. */
interface KernelExports {
  listRows(firstPage: number, pageCount: number): number
  decodeRows(first: number, count: number, target: number): number
  packBatch(): number
  transcode(text: number, offsets: number, count: number, width: number, column: number): number
  readonly fault: Variable
  readonly faultPlace: Variable
  readonly faultDetail: Variable
  readonly movedCount: Variable
  readonly replacedCount: Variable
  readonly utf8Count: Variable
  readonly otherCount: Variable
}

function charsetKind({ charset, codePage }: TextPlan): Charset {
  if (charset === 'utf-8') return Charset.Utf8
  if (codePage !== undefined) return Charset.SingleByte
  return charset.startsWith('iso-2022') ? Charset.Stateful : Charset.MultiByte
}

/** assembly/host.ts */
function hostOf({ charset, replaceInvalid }: TextPlan, bytes: Uint8Array) {
  let character: CharacterDecoder | undefined
  let value: ReturnType<typeof valueDecoder> | undefined
  return {
    decodeCharacter(at: number, available: number): number {
      character ??= characterDecoder(charset)
      return character(bytes.subarray(at, at + available))
    },
    decodeValue(at: number, length: number, target: number, fillsColumn: number): number {
      value ??= valueDecoder(charset)
      const text = value(bytes.subarray(at, at + length))
      const flaw = text.indexOf('\ufffd')
      if (flaw >= 0 && !replaceInvalid && !(fillsColumn && flaw === text.length - 1)) return INVALID_CHARACTER
      const { written } = new TextEncoder().encodeInto(text, bytes.subarray(target, target + 3 * length))
      return 2 * written + Number(flaw >= 0)
    },
  }
}

/** An instance of the reader's kernel, set up for one encoding. Settings are described in assembly/settings.ts. */
export class Kernel<Region extends string> extends Instance<Region | 'characters', KernelExports> {
  constructor(
    code: KernelCode,
    text: TextPlan,
    settings: Record<string, number | boolean>,
    sizes: Record<Region, number> & { sourceText: number },
  ) {
    const { codePage = '', replaceInvalid } = text
    const characters = 4 * (256 + 0x8000)
    super(
      code,
      { ...settings, charset: charsetKind(text), replaceInvalid },
      { characters, ...sizes, sourceText: 1.5 * sizes.sourceText },
      (bytes) => hostOf(text, bytes),
    )
    const table = new Int32Array(this.bytes.buffer, this.regions.characters + 4 * (256 - codePage.length))
    for (let i = 0; i < codePage.length; i++) {
      const point = codePage.charCodeAt(i)
      if (point !== 0xfffd) table[i] = (1 << 24) | point
    }
  }
}
