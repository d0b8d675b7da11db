// Thrift's compact protocol, as far as Parquet's footers and page headers need it.

const Kind = { true: 1, false: 2, i32: 5, i64: 6, binary: 8, list: 9, struct: 12 }
const LARGE_BYTES = 2 ** 16

/** Fields are written in the order of their ids. A value that is undefined is left out. */
export class Thrift {
  #bytes = Buffer.allocUnsafe(256)
  #size = 0
  readonly #pieces: Uint8Array[] = []
  #lastId = 0

  /** The bytes of a struct. */
  static of(fill: (struct: Thrift) => void): Uint8Array {
    const pieces = Thrift.piecesOf(fill)
    return pieces.length > 1 ? Buffer.concat(pieces) : pieces[0]!
  }

  /** The same, with no copy made of large values. */
  static piecesOf(fill: (struct: Thrift) => void): Uint8Array[] {
    const thrift = new Thrift()
    thrift.#body(fill)
    return [...thrift.#pieces, thrift.#bytes.subarray(0, thrift.#size)]
  }

  #reserve(more: number): void {
    if (this.#size + more <= this.#bytes.length) return
    const larger = Buffer.allocUnsafe(2 * (this.#size + more))
    this.#bytes.copy(larger, 0, 0, this.#size)
    this.#bytes = larger
  }

  #varint(value: number): void {
    this.#reserve(10)
    for (; value > 0x7f; value = Math.floor(value / 128)) this.#bytes[this.#size++] = value | 0x80
    this.#bytes[this.#size++] = value
  }

  #byte(value: number): void {
    this.#reserve(1)
    this.#bytes[this.#size++] = value
  }

  #raw(bytes: Uint8Array): void {
    if (bytes.length > LARGE_BYTES) {
      this.#pieces.push(this.#bytes.subarray(0, this.#size), bytes)
      this.#bytes = this.#bytes.subarray(this.#size)
      this.#size = 0
      return
    }
    this.#reserve(bytes.length)
    this.#bytes.set(bytes, this.#size)
    this.#size += bytes.length
  }

  #signed(value: number): void {
    this.#varint(value < 0 ? -2 * value - 1 : 2 * value)
  }

  #binary(value: Uint8Array | string): void {
    const bytes = typeof value === 'string' ? Buffer.from(value) : value
    this.#varint(bytes.length)
    this.#raw(bytes)
  }

  #field(id: number, kind: number): this {
    this.#byte(((id - this.#lastId) << 4) | kind)
    this.#lastId = id
    return this
  }

  #body(fill?: (struct: Thrift) => void): void {
    const outer = this.#lastId
    this.#lastId = 0
    fill?.(this)
    this.#byte(0)
    this.#lastId = outer
  }

  #list(id: number, kind: number, length: number): void {
    this.#field(id, Kind.list).#byte((Math.min(length, 15) << 4) | kind)
    if (length >= 15) this.#varint(length)
  }

  bool(id: number, value: boolean | undefined): this {
    return value === undefined ? this : this.#field(id, value ? Kind.true : Kind.false)
  }

  i32(id: number, value: number | undefined): this {
    if (value !== undefined) this.#field(id, Kind.i32).#signed(value)
    return this
  }

  i64(id: number, value: number | undefined): this {
    if (value !== undefined) this.#field(id, Kind.i64).#signed(value)
    return this
  }

  binary(id: number, value: Uint8Array | string | undefined): this {
    if (value !== undefined) this.#field(id, Kind.binary).#binary(value)
    return this
  }

  struct(id: number, fill?: (struct: Thrift) => void): this {
    this.#field(id, Kind.struct).#body(fill)
    return this
  }

  i32s(id: number, values: readonly number[]): this {
    this.#list(id, Kind.i32, values.length)
    for (const value of values) this.#signed(value)
    return this
  }

  binaries(id: number, values: readonly (Uint8Array | string)[]): this {
    this.#list(id, Kind.binary, values.length)
    for (const value of values) this.#binary(value)
    return this
  }

  structs<Item>(id: number, items: readonly Item[], fill: (struct: Thrift, item: Item, index: number) => void): this {
    this.#list(id, Kind.struct, items.length)
    for (let i = 0; i < items.length; i++) this.#body(() => fill(this, items[i]!, i))
    return this
  }

  /** A list of structs that `Thrift.of` has made. */
  encoded(id: number, structs: readonly Uint8Array[]): this {
    this.#list(id, Kind.struct, structs.length)
    for (const bytes of structs) this.#raw(bytes)
    return this
  }
}
