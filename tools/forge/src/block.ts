import type { FileSpec, Text } from './spec.js'

export const bytesOf = (text: Text): Uint8Array => (typeof text === 'string' ? Buffer.from(text) : text)
export const wordSizeOf = ({ bits }: FileSpec): number => (bits === 32 ? 4 : 8)

/** Bytes to be filled in, in the file's byte order. */
export class Block {
  readonly bytes: Buffer
  readonly wordSize: number
  readonly #bigEndian: boolean

  constructor(size: number, spec: FileSpec, fill = 0) {
    this.bytes = Buffer.alloc(size, fill)
    this.wordSize = wordSizeOf(spec)
    this.#bigEndian = spec.bigEndian ?? false
  }

  #ordered(at: number, bigEndian: Buffer): this {
    return this.put(at, this.#bigEndian ? bigEndian : bigEndian.reverse())
  }

  put(at: number, text: Text): this {
    this.bytes.set(bytesOf(text), at)
    return this
  }

  int(at: number, size: number, value: number): this {
    const wide = Buffer.alloc(8)
    wide.writeBigInt64BE(BigInt(value))
    return this.#ordered(at, wide.subarray(8 - size))
  }

  word(at: number, value: number): this {
    return this.int(at, this.wordSize, value)
  }

  shorts(at: number, ...values: number[]): this {
    for (const [i, value] of values.entries()) this.int(at + 2 * i, 2, value)
    return this
  }

  /** The `size` most significant bytes of a double, or of the NaN whose third byte is `missing`. */
  double(at: number, value: number | { missing: number }, size = 8): this {
    const wide = Buffer.alloc(8)
    if (typeof value === 'number') wide.writeDoubleBE(value)
    else wide.set([0xff, 0xff, value.missing])
    return this.#ordered(at, wide.subarray(0, size))
  }
}
