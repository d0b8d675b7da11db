import { valueDecoder } from '../text/iso2022.js'
import { type CharacterDecoder, characterDecoder } from '../text/multibyte.js'
import { Charset, INVALID_CHARACTER, SLACK } from './abi.js'

export interface TextPlan {
  /** See text/encodings.ts. */
  readonly charset: string
  /** The table of a single-byte charset. */
  readonly codePage: string | undefined
  readonly replaceInvalid: boolean
}

export interface KernelCode {
  readonly module: WebAssembly.Module
  /** Whether other threads can see an instance's memory. */
  readonly shared: boolean
}

type Variable = { readonly value: number }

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
  readonly sawUtf8: Variable
  readonly sawOther: Variable
}

const WASM_PAGE = 0x10000

function charsetKind({ charset, codePage }: TextPlan): Charset {
  if (charset === 'utf-8') return Charset.Utf8
  if (codePage !== undefined) return Charset.SingleByte
  return charset.startsWith('iso-2022') ? Charset.Stateful : Charset.MultiByte
}

/** An instance of the kernel. Its memory is sized once, so views of it stay valid. */
export class Kernel<Region extends string> {
  readonly exports: KernelExports
  readonly bytes: Uint8Array<ArrayBuffer>
  /** Where each region starts. */
  readonly regions: Record<Region | 'characters', number>

  /** Each setting and region reaches the kernel under its name in assembly/settings.ts; those left out are 0. */
  constructor(
    { module, shared }: KernelCode,
    text: TextPlan,
    settings: Record<string, number | boolean>,
    sizes: Record<Region, number> & { sourceText: number },
  ) {
    const regions: Record<string, number> = {}
    // The kernel's own tables lie in the first page.
    let end = WASM_PAGE
    for (const [name, size] of Object.entries<number>({ characters: 4 * (256 + 0x8000), ...sizes })) {
      regions[name] = end
      end += Math.ceil((size + SLACK) / 64) * 64
    }
    const pages = Math.ceil(end / WASM_PAGE)
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared })
    this.bytes = new Uint8Array(memory.buffer)
    this.regions = regions as typeof this.regions
    if (text.codePage) this.#loadCodePage(text.codePage)

    const given: typeof settings = {
      ...settings,
      ...regions,
      charset: charsetKind(text),
      replaceInvalid: text.replaceInvalid,
    }
    this.exports = new WebAssembly.Instance(module, {
      env: { memory },
      settings: new Proxy({}, { get: (_, name: string) => Number(given[name] ?? 0) }),
      host: this.#host(text),
    }).exports as unknown as KernelExports
  }

  #loadCodePage(codePage: string): void {
    const table = new Int32Array(this.bytes.buffer, this.regions.characters + 4 * (256 - codePage.length))
    for (let i = 0; i < codePage.length; i++) {
      const point = codePage.charCodeAt(i)
      if (point !== 0xfffd) table[i] = (1 << 24) | point
    }
  }

  /** assembly/host.ts */
  #host({ charset, replaceInvalid }: TextPlan) {
    const { bytes } = this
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
}
