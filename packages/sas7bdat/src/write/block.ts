/** A place in the file. Both count from 1. */
export interface Location {
  readonly page: number
  readonly slot: number
}

/** Which text subheader, the offset after its signature, and the length. */
export type TextRef = readonly [number, number, number]

/** Bytes to fill in, little-endian. They start as zeros. */
export class Block {
  readonly bytes: Uint8Array
  readonly #view: DataView

  constructor(bytes: Uint8Array | number) {
    this.bytes = typeof bytes === 'number' ? new Uint8Array(bytes) : bytes
    this.#view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length)
  }

  put(at: number, bytes: ArrayLike<number>): this {
    this.bytes.set(bytes, at)
    return this
  }

  hex(at: number, digits: string): this {
    return this.put(
      at,
      digits.split(' ').map((pair) => Number.parseInt(pair, 16)),
    )
  }

  ascii(at: number, text: string, width: number): this {
    return this.put(
      at,
      Array.from(text.padEnd(width), (character) => character.charCodeAt(0)),
    )
  }

  shorts(at: number, ...values: number[]): this {
    for (let i = 0; i < values.length; i++) this.#view.setUint16(at + 2 * i, values[i]!, true)
    return this
  }

  int(at: number, value: number): this {
    this.#view.setUint32(at, value, true)
    return this
  }

  /** Signed, 8 bytes each. */
  words(at: number, ...values: number[]): this {
    for (let i = 0; i < values.length; i++)
      this.int(at + 8 * i, values[i]!).int(at + 8 * i + 4, Math.floor(values[i]! / 2 ** 32))
    return this
  }

  double(at: number, value: number): this {
    this.#view.setFloat64(at, value, true)
    return this
  }

  location(at: number, { page, slot }: Location): this {
    return this.words(at, page, slot)
  }
}
