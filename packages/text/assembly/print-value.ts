// biome-ignore-all lint/suspicious/noGlobalIsFinite: in AssemblyScript this is the built-in
import { Kind, Slot, Spec } from '../src/abi'
import { slotOf, specOf } from './column'
import { putByte, putInteger, putWord } from './digits'
import { putDecimal, putNumber } from './print-number'
import { putDate, putDatetime, putDuration } from './print-time'

// @inline
export function floatAt(kind: Kind, values: usize, row: u32): f64 {
  return kind === Kind.Number ? load<f64>(values + 8 * row) : <f64>load<f32>(values + 4 * row)
}

/** A value of any kind but text, with no markup. */
export function putValue(out: usize, spec: usize, record: usize, row: u32): usize {
  const kind = specOf(spec, Spec.Kind)
  const values = slotOf(record, Slot.Values)
  const isNanos = specOf(spec, Spec.Nanoseconds) !== 0
  switch (kind) {
    case Kind.Int32:
      return putInteger(out, load<i32>(values + 4 * row))
    case Kind.Int64:
      return putInteger(out, load<i64>(values + 8 * row))
    case Kind.Decimal:
      return putDecimal(out, values + 16 * row, specOf(spec, Spec.Scale))
    case Kind.Boolean:
      return putWord(out, load<u8>(values + row) ? 'true' : 'false')
    case Kind.Date:
      return putDate(out, load<i32>(values + 4 * row))
    case Kind.Datetime:
      out = putDatetime(out, load<i64>(values + 8 * row), isNanos)
      return specOf(spec, Spec.Zoned) ? putByte(out, 0x5a) : out
    case Kind.Duration:
    case Kind.Time:
      return putDuration(out, load<i64>(values + 8 * row), isNanos)
  }
  const value = floatAt(kind, values, row)
  return isFinite(value)
    ? putNumber(out, value)
    : putWord(out, value > 0 ? 'Infinity' : value < 0 ? '-Infinity' : 'NaN')
}

// @inline
export function putTag(out: usize, letter: u32): usize {
  return putByte(putByte(out, 0x2e), letter)
}
