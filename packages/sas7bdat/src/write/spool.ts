// Holds what must be gone through twice and cannot be read again: in memory at first, then in a temporary file.
import { files } from '#files'
import type { Batch, TextVector, ValueType, Vector } from '../dataset.js'
import { type ByteSource, readExactly } from '../input/byte-source.js'
import type { Scratch } from '../platform/files.js'
import { bytesOf } from './encoder.js'

const IN_MEMORY = 2 ** 24

/** A queue of byte records, written in full and then read once. */
export class Spool {
  readonly #folder: string | undefined
  readonly #early: Uint8Array[] = []
  /** The sizes of the records in the file. */
  readonly #late: number[] = []
  #size = 0
  #scratch: Scratch | undefined

  constructor(folder: string | undefined) {
    this.#folder = folder
  }

  /** The record is the spool's to keep. */
  async add(record: Uint8Array): Promise<void> {
    this.#size += record.length
    if (this.#size <= IN_MEMORY) return void this.#early.push(record)
    this.#scratch ??= await files.scratch(this.#folder)
    await this.#scratch.append(record)
    this.#late.push(record.length)
  }

  async *records(): AsyncGenerator<Uint8Array> {
    yield* this.#early.splice(0)
    let offset = 0
    for (const size of this.#late) {
      const source: ByteSource = { size: offset + size, read: this.#scratch!.read }
      yield await readExactly(source, new Uint8Array(size), offset)
      offset += size
    }
  }

  async close(): Promise<void> {
    await this.#scratch?.close()
  }
}

const TYPES: ValueType[] = ['number', 'date', 'datetime', 'duration', 'time', 'string', 'bytes']
/** For each vector: its type, its null count, and the sizes of its validity, slots and text. */
const FIELDS = 5
const padded = (size: number) => Math.ceil(size / 8) * 8

/** Only what the encoder looks at is kept. */
export function recordOf({ rowCount, columns }: Batch): Uint8Array {
  const pieces = columns.map((vector) =>
    ('offsets' in vector
      ? [vector.validity, vector.offsets, vector.values]
      : [vector.validity, vector.values, new Uint8Array()]
    ).map(bytesOf),
  )
  const fields = columns.flatMap(({ type, nullCount }, i) => [
    TYPES.indexOf(type),
    nullCount,
    ...pieces[i]!.map(({ length }) => length),
  ])
  const all = [bytesOf(Float64Array.from([rowCount, columns.length, ...fields])), ...pieces.flat()]
  const record = new Uint8Array(all.reduce((sum, { length }) => sum + padded(length), 0))
  let at = 0
  for (const piece of all) {
    record.set(piece, at)
    at += padded(piece.length)
  }
  return record
}

export function batchIn({ buffer }: Uint8Array): Batch {
  const [rowCount = 0, columnCount = 0] = new Float64Array(buffer, 0, 2)
  const fields = new Float64Array(buffer, 16, FIELDS * columnCount)
  let at = 16 + fields.byteLength
  function take<View>(
    Type: { new (buffer: ArrayBufferLike, at: number, length: number): View; BYTES_PER_ELEMENT: number },
    size = 0,
  ): View {
    at += padded(size)
    return new Type(buffer, at - padded(size), size / Type.BYTES_PER_ELEMENT)
  }
  const columns = Array.from({ length: columnCount }, (_, i) => {
    const [code = 0, nullCount, validitySize, slotsSize, textSize] = fields.subarray(FIELDS * i, FIELDS * (i + 1))
    const type = TYPES[code]!
    const common = { type, nullCount, validity: take(Uint8Array, validitySize) }
    if (type === 'string' || type === 'bytes')
      return { ...common, offsets: take(Int32Array, slotsSize), values: take(Uint8Array, textSize) } as TextVector
    // The encoder copies slots as bytes, so only their size matters.
    return {
      ...common,
      values: type === 'date' ? take(Int32Array, slotsSize) : take(Float64Array, slotsSize),
    } as Vector
  })
  return { rowCount, columns }
}
