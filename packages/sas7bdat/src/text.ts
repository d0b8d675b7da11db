// SAS's encodings, for text that is not in a data set, such as a program or its log.
import { encodingNamed, textPlan } from './text/encodings.js'
import { metadataDecoder } from './text/metadata-text.js'
import { charsetNamed } from './write/charset.js'

export interface Codec {
  readonly name: string
  /** Undefined if the encoding lacks one of the characters. */
  encode(text: string): Uint8Array | undefined
  /** One line, less its trailing blanks and anything past 32 KiB. What does not decode is replaced. */
  decode(line: Uint8Array): string
}

export function codecFor(name: string): Codec {
  const decode = metadataDecoder(textPlan(encodingNamed(name), false))
  return { name, encode: charsetNamed(name).encode, decode: (line) => decode(line.subarray(0, 2 ** 15)).text }
}
