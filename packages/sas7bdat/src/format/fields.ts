export interface Architecture {
  readonly bigEndian: boolean
  /** 4 or 8 */
  readonly wordSize: number
}

/** Numbers in a header, page or subheader. What lies past the end is 0: other writers make some of them shorter. */
export class Fields {
  readonly bytes: Uint8Array
  readonly architecture: Architecture

  constructor(bytes: Uint8Array, architecture: Architecture) {
    this.bytes = bytes
    this.architecture = architecture
  }

  /** Exact below 2^53. */
  uint(at: number, size: number): number {
    if (at + size > this.bytes.length) return 0
    const { bytes } = this
    let value = 0
    if (this.architecture.bigEndian) for (let i = at; i < at + size; i++) value = value * 256 + bytes[i]!
    else for (let i = at + size - 1; i >= at; i--) value = value * 256 + bytes[i]!
    return value
  }

  word(at: number): number {
    return this.uint(at, this.architecture.wordSize)
  }

  double(at: number): number {
    return new DataView(this.bytes.buffer, this.bytes.byteOffset).getFloat64(at, !this.architecture.bigEndian)
  }

  /** The offset that applies: the first in 32-bit files, the second in 64-bit ones. */
  at(narrow: number, wide: number): number {
    return this.architecture.wordSize === 4 ? narrow : wide
  }

  slice(at: number, length: number): Fields {
    return new Fields(this.bytes.subarray(at, at + length), this.architecture)
  }
}
