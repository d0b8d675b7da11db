import type { Field } from '@unsas/transfer'
import { Converted, Logical, Repetition, Unit } from '../format.js'
import { Storage } from '../storage.js'
import type { Thrift } from '../thrift.js'

export function storageOf({ type, precision = 0 }: Field): Storage {
  switch (type) {
    case 'number':
      return Storage.Double
    case 'float32':
      return Storage.Float
    case 'boolean':
      return Storage.Boolean
    case 'string':
    case 'bytes':
      return Storage.Bytes
    case 'decimal':
      return precision > 18 ? Storage.Fixed : precision > 9 ? Storage.Int64 : Storage.Int32
    case 'int64':
    case 'datetime':
    case 'duration':
    case 'time':
      return Storage.Int64
    default:
      return Storage.Int32
  }
}

/** A SchemaElement. Parquet has no duration, so as in Arrow's files that is a plain integer and ARROW:schema tells. */
export function putElement(element: Thrift, field: Field): void {
  const { name, type, precision, scale, nanoseconds, zone } = field
  const storage = storageOf(field)
  const logical = (member: number, fill?: (struct: Thrift) => void) =>
    element.struct(10, (union) => union.struct(member, fill))
  element
    .i32(1, storage)
    .i32(2, storage === Storage.Fixed ? 16 : undefined)
    .i32(3, Repetition.optional)
    .binary(4, name)
  if (type === 'string' || type === 'date') {
    element.i32(6, type === 'date' ? Converted.date : Converted.utf8)
    logical(Logical[type])
  } else if (type === 'decimal') {
    element.i32(6, Converted.decimal).i32(7, scale).i32(8, precision)
    logical(Logical.decimal, (decimal) => decimal.i32(1, scale).i32(2, precision))
  } else if (type === 'datetime' || type === 'time') {
    if (type === 'datetime' && !nanoseconds) element.i32(6, Converted.timestampMicros)
    logical(type === 'time' ? Logical.time : Logical.timestamp, (time) =>
      time.bool(1, zone !== undefined).struct(2, (unit) => unit.struct(nanoseconds ? Unit.nanos : Unit.micros)),
    )
  } else if (type === 'null') logical(Logical.null)
}
