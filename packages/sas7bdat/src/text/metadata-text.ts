import { Kernel, type TextPlan } from '../kernel/kernel.js'
import { kernelCode } from '../kernel/module.js'

export interface DecodedText {
  readonly text: string
  /** `cut` if only its last character is incomplete. */
  readonly flaw?: 'cut' | 'invalid'
  /** It is not ASCII, and would be valid UTF-8. */
  readonly isUtf8?: boolean
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true })

const NOT_PLAIN = /[^ -~]/g

export const latin1 = (bytes: Uint8Array): string => Reflect.apply(String.fromCharCode, null, bytes)

function trimPadding(bytes: Uint8Array): Uint8Array {
  let end = bytes.length
  while (end > 0 && (bytes[end - 1]! & 0xdf) === 0) end--
  return bytes.subarray(0, end)
}

/** Header fields, which are ASCII. Anything else shows as `?`. */
export function asciiText(bytes: Uint8Array): string {
  return latin1(trimPadding(bytes)).replace(NOT_PLAIN, '?')
}

/** Decodes names and labels as the kernel decodes values. Most are ASCII, and then no kernel is started. */
export function metadataDecoder(plan: TextPlan): (stored: Uint8Array) => DecodedText {
  const room = 0x10000
  const kernels = new Map<boolean, Kernel<'value'>>()

  function transcode(bytes: Uint8Array, replaceInvalid: boolean): DecodedText | undefined {
    const kernel =
      kernels.get(replaceInvalid) ??
      new Kernel(kernelCode(), { ...plan, replaceInvalid }, {}, { value: 8 + 3 * room, sourceText: room })
    kernels.set(replaceInvalid, kernel)
    const offsets = new Int32Array(kernel.bytes.buffer, kernel.regions.value, 2)
    const start = kernel.regions.value + 8
    offsets[1] = bytes.length
    kernel.bytes.set(bytes, start)
    if (!kernel.exports.transcode(start, offsets.byteOffset, 1, bytes.length, 0)) return undefined
    const text = utf8.decode(kernel.bytes.subarray(start, start + offsets[1]))
    return kernel.exports.replacedCount.value ? { text, flaw: replaceInvalid ? 'invalid' : 'cut' } : { text }
  }

  return (stored) => {
    const bytes = trimPadding(stored)
    const text = latin1(bytes)
    if (text.search(NOT_PLAIN) < 0) return { text }
    const asUtf8 = utf8.decode(bytes)
    const isUtf8 = asUtf8.length < bytes.length && !asUtf8.includes('\ufffd')
    return { ...(transcode(bytes, false) ?? transcode(bytes, true)!), isUtf8 }
  }
}
