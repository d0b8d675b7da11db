import type { ValueType } from '../dataset.js'
import { Kind } from './abi.js'

export const KINDS: Record<ValueType, Kind> = {
  number: Kind.Number,
  date: Kind.Date,
  datetime: Kind.Datetime,
  duration: Kind.Duration,
  time: Kind.Time,
  string: Kind.Text,
  bytes: Kind.Bytes,
}
