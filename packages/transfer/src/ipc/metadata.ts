// The flatbuffers of Arrow's Schema.fbs, Message.fbs and File.fbs, for flat schemas. apache-arrow could write them, and
// takes as long to load as a 50 MB file takes to convert.
import { padded } from '@unsas/arrow/ipc'
import { Builder } from 'flatbuffers'
import type { Field, Schema } from '../schema.js'

const V5 = 4
const SCHEMA_HEADER = 1

/** A table's fields, in the order of their ids. An offset of 0 is left out. */
type Slot = readonly [kind: 'Int8' | 'Int16' | 'Int32' | 'Offset', value: number]

function table(builder: Builder, slots: readonly Slot[]): number {
  builder.startObject(slots.length)
  slots.forEach(([kind, value], id) => {
    builder[`addField${kind}`](id, value, kind === 'Offset' ? 0 : -1)
  })
  return builder.endObject()
}

function list(builder: Builder, tables: readonly number[]): number {
  builder.startVector(4, tables.length, 4)
  for (const offset of tables.toReversed()) builder.addOffset(offset)
  return builder.endVector()
}

function pairs(builder: Builder, metadata: Schema['metadata']): number {
  const text = (value: string): Slot => ['Offset', builder.createSharedString(value)]
  return list(
    builder,
    [...metadata].map((pair) => table(builder, pair.map(text))),
  )
}

/** The member of the Type union, and its table. */
function typeOf(builder: Builder, { type, precision = 0, scale = 0, nanoseconds, zone }: Field): [number, ...Slot[]] {
  const unit: Slot = ['Int16', nanoseconds ? 3 : 2]
  const bits = (count: number): Slot => ['Int32', count]
  switch (type) {
    case 'null':
    case 'other':
      return [1]
    case 'int32':
    case 'int64':
      return [2, bits(type === 'int32' ? 32 : 64), ['Int8', 1]]
    case 'float32':
    case 'number':
      return [3, ['Int16', type === 'float32' ? 1 : 2]]
    case 'bytes':
      return [4]
    case 'string':
      return [5]
    case 'boolean':
      return [6]
    case 'decimal':
      return [7, ['Int32', precision], ['Int32', scale], bits(128)]
    case 'date':
      return [8, ['Int16', 0]]
    case 'time':
      return [9, unit, bits(64)]
    case 'datetime':
      return [10, unit, ['Offset', zone ? builder.createString(zone) : 0]]
    case 'duration':
      return [18, unit]
  }
}

function schemaTable(builder: Builder, { fields, metadata }: Schema): number {
  const noChildren = list(builder, [])
  const tables = fields.map((field) => {
    const [member, ...slots] = typeOf(builder, field)
    return table(builder, [
      ['Offset', builder.createString(field.name)],
      ['Int8', 1],
      ['Int8', member],
      ['Offset', table(builder, slots)],
      ['Offset', 0],
      ['Offset', noChildren],
      ['Offset', pairs(builder, field.metadata)],
    ])
  })
  return table(builder, [
    ['Int16', 0],
    ['Offset', list(builder, tables)],
    ['Offset', pairs(builder, metadata)],
  ])
}

/** The message that starts an IPC stream. Parquet files hold it too. */
export function schemaMessage(schema: Schema): Buffer {
  const builder = new Builder()
  builder.finish(
    table(builder, [
      ['Int16', V5],
      ['Int8', SCHEMA_HEADER],
      ['Offset', schemaTable(builder, schema)],
    ]),
  )
  const encoded = builder.asUint8Array()
  const message = Buffer.alloc(8 + padded(encoded.length))
  message.writeInt32LE(-1)
  message.writeInt32LE(message.length - 8, 4)
  message.set(encoded, 8)
  return message
}

export interface Block {
  readonly offset: number
  readonly headerSize: number
  readonly bodySize: number
}

export function fileFooter(schema: Schema, blocks: readonly Block[]): Uint8Array {
  const builder = new Builder()
  function blockList(items: readonly Block[]): number {
    builder.startVector(24, items.length, 8)
    for (const { offset, headerSize, bodySize } of items.toReversed())
      for (const value of [bodySize, headerSize, offset]) builder.addInt64(BigInt(value))
    return builder.endVector()
  }
  builder.finish(
    table(builder, [
      ['Int16', V5],
      ['Offset', schemaTable(builder, schema)],
      ['Offset', blockList([])],
      ['Offset', blockList(blocks)],
    ]),
  )
  return builder.asUint8Array()
}
