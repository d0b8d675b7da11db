import type { Column, DatasetMetadata, ValueType } from '@unsas/sas7bdat'
import {
  Binary,
  type DataType,
  DateDay,
  DurationMicrosecond,
  Field,
  Float64,
  Schema,
  TimeMicrosecond,
  TimestampMicrosecond,
  Utf8,
} from 'apache-arrow'
import { fieldMetadataOf, schemaMetadataOf } from './attributes.js'

const TYPES: Record<ValueType, new () => DataType> = {
  number: Float64,
  date: DateDay,
  datetime: TimestampMicrosecond,
  duration: DurationMicrosecond,
  time: TimeMicrosecond,
  string: Utf8,
  bytes: Binary,
}

export function schemaOf(columns: readonly Column[], metadata?: DatasetMetadata): Schema {
  return new Schema(
    columns.map((column) => new Field(column.name, new TYPES[column.valueType](), true, fieldMetadataOf(column))),
    schemaMetadataOf(columns, metadata),
  )
}
