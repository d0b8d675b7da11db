// Arrow IPC is the only fast way into polars. A batch's header is written here, in one pass over its vectors: Arrow's own
// writer copies each buffer twice, and takes longer over a wide batch's header than the reader takes to decode it.
import { schemaOf } from '@unsas/arrow'
import type { Batch, Column } from '@unsas/sas7bdat'
import { Message, Schema } from 'apache-arrow'

export const END_OF_STREAM = Uint8Array.of(0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0)
const NO_BYTES = new Uint8Array()

const padded = (size: number) => Math.ceil(size / 8) * 8

/** Without metadata, which polars would parse for each batch and then drop. */
export function bareSchemaOf(columns: readonly Column[]): Schema {
  return new Schema(schemaOf(columns).fields.map((field) => field.clone({ metadata: new Map() })))
}

export function schemaMessage(schema: Schema): Buffer {
  const encoded = Message.encode(Message.from(schema))
  const message = Buffer.alloc(8 + padded(encoded.length))
  message.writeInt32LE(-1)
  message.writeInt32LE(message.length - 8, 4)
  message.set(encoded, 8)
  return message
}

export interface BatchMessage {
  readonly headerSize: number
  readonly bodySize: number
  /** `target` must have room for both, from an offset that is a multiple of 8. */
  writeTo(target: Uint8Array): void
}

/** A flatbuffer with a Message table at byte 16 and a RecordBatch table at 56, each after its field offsets, in words. */
const TABLES = [16, 0x18000c, 0x60004, 0x100008, 12, 0x30004, 32, 0, 0, 0, 0, 0x18000a, 0x40008, 0x10, 12, 24]

export function batchMessage({ rowCount, columns }: Batch): BatchMessage {
  const buffers: ArrayBufferView[] = []
  for (const vector of columns) {
    buffers.push(vector.nullCount ? vector.validity : NO_BYTES)
    if ('offsets' in vector) buffers.push(vector.offsets)
    buffers.push(vector.values)
  }
  const buffersAt = 24 + 4 * columns.length
  const headerSize = 8 + 4 * buffersAt + 16 * buffers.length
  const bodySize = buffers.reduce((sum, { byteLength }) => sum + padded(byteLength), 0)

  function writeTo(target: Uint8Array): void {
    new Int32Array(target.buffer, target.byteOffset, 2).set([-1, headerSize - 8])
    const words = new Uint32Array(target.buffer, target.byteOffset + 8, (headerSize - 8) / 4).fill(0)
    words.set(TABLES)
    words[8] = bodySize
    words.set([rowCount, 0, 4 * (buffersAt - 1 - 18), 0, 0, columns.length], 16)
    columns.forEach(({ nullCount }, i) => {
      words[22 + 4 * i] = rowCount
      words[24 + 4 * i] = nullCount
    })
    words[buffersAt - 1] = buffers.length
    let at = 0
    buffers.forEach(({ buffer, byteOffset, byteLength }, i) => {
      words[buffersAt + 4 * i] = at
      words[buffersAt + 4 * i + 2] = byteLength
      // From shared memory, `copy` is several times as fast as `set`.
      if (byteLength) Buffer.from(buffer, byteOffset, byteLength).copy(target, headerSize + at)
      at += padded(byteLength)
    })
  }
  return { headerSize, bodySize, writeTo }
}

/** A buffer that is used again, and grows as needed. */
export function scratchBuffer(): (size: number) => Buffer {
  let buffer = Buffer.alloc(0)
  return (size) => {
    if (buffer.length < size) buffer = Buffer.allocUnsafeSlow(Math.ceil(1.25 * size))
    return buffer.subarray(0, size)
  }
}
