import { Fault, Fits, Kind, Seen, Spec, Style } from '../src/abi'
import { isValid, setValid, specOf, storeTag, textStart, widthOf } from './column'
import { doubleOf, isFaithful, scanNumber, shortIntegerIn, storeScaled } from './read-number'
import { nanos, scanDatetime, scanDuration, seconds, timeSeen, yearCutoff } from './read-time'
import { afterBlanks, beforeBlanks, booleanIn, missingIn, nonFiniteIn } from './read-word'

const SCRATCH = memory.data(16)

export let fault = Fault.None
export let tagCount = 0

function storeFloat(kind: Kind, out: usize, start: usize, end: usize, style: u32): Fault {
  const isNumeric = scanNumber(start, end, style | Style.Chosen) !== 0
  const value = isNumeric ? doubleOf() : nonFiniteIn(start, end)
  if (!isNumeric && value === 0) return Fault.Syntax
  if (kind === Kind.Number) store<f64>(out, value)
  else store<f32>(out, <f32>value)
  if (!isNumeric) return Fault.None
  if (abs(kind === Kind.Number ? value : <f64>(<f32>value)) === Infinity) return Fault.Range
  return isFaithful || style & Style.Chosen ? Fault.None : Fault.Inexact
}

function storeCounted(spec: usize, kind: Kind, out: usize, start: usize, end: usize, style: u32): Fault {
  if (!scanNumber(start, end, style | Style.Chosen)) {
    if (booleanIn(start, end) < 0) return Fault.Syntax
    store<u8>(SCRATCH, 0x30 + booleanIn(start, end))
    scanNumber(SCRATCH, SCRATCH + 1, style)
  }
  if (kind === Kind.Decimal) {
    const outcome = storeScaled(out, specOf(spec, Spec.Precision), specOf(spec, Spec.Scale))
    return outcome === Fault.Inexact && style & Style.Chosen ? Fault.None : outcome
  }
  const outcome = storeScaled(SCRATCH, 19, 0)
  const value = load<i64>(SCRATCH)
  if (outcome !== Fault.None) return outcome
  if (load<i64>(SCRATCH, 8) !== value >> 63) return Fault.Range
  if (kind === Kind.Int64) store<i64>(out, value)
  else if (kind === Kind.Int32) store<i32>(out, <i32>value)
  else store<u8>(out, <u8>value)
  return (kind === Kind.Int32 && <i32>value !== value) || (kind === Kind.Boolean && <u64>value > 1)
    ? Fault.Range
    : Fault.None
}

function storeTemporal(spec: usize, kind: Kind, out: usize, start: usize, end: usize, style: u32): Fault {
  const isNanos = specOf(spec, Spec.Nanoseconds) !== 0
  if (kind >= Kind.Duration) {
    if (!scanDuration(start, end, style)) return Fault.Syntax
    if (kind === Kind.Time && (<u64>seconds >= 86400 || nanos < 0)) return Fault.Range
    if (isNanos && abs(seconds) >= 9223372036) return Fault.Range
  } else {
    const fits = scanDatetime(start, end, style)
    if (fits === 0) return Fault.Syntax
    if (timeSeen & Seen.ShortYear && yearCutoff === 0) return Fault.ShortYear
    if (timeSeen & Seen.DayOrMonth && !(style & Style.Ordered)) return Fault.Ambiguous
    if (isNanos && !(fits & Fits.Nanoseconds)) return Fault.Range
  }
  if (kind === Kind.Date) {
    store<i32>(out, <i32>(seconds / 86400))
    return seconds % 86400 || nanos ? Fault.Inexact : Fault.None
  }
  store<i64>(out, isNanos ? seconds * 1000000000 + nanos : seconds * 1000000 + nanos / 1000)
  return !isNanos && nanos % 1000 ? Fault.Inexact : Fault.None
}

/** Reads a text column as the kind of `spec`. The outputs start as zeros. Gives the row of a fault, or the row count. */
export function parseColumn(
  spec: usize,
  record: usize,
  rowCount: u32,
  style: u32,
  validity: usize,
  values: usize,
): u32 {
  const kind = specOf(spec, Spec.Kind)
  const width = widthOf(kind)
  tagCount = 0
  for (let row: u32 = 0; row < rowCount; row++) {
    if (!isValid(record, row)) continue
    const short =
      kind === Kind.Int64 || kind === Kind.Number
        ? shortIntegerIn(textStart(record, row), textStart(record, row + 1))
        : -1
    if (short >= 0) {
      store<i64>(values + 8 * row, kind === Kind.Int64 ? short : reinterpret<i64>(<f64>short))
      setValid(validity, row)
      continue
    }
    const start = afterBlanks(textStart(record, row), textStart(record, row + 1))
    const end = beforeBlanks(start, textStart(record, row + 1))
    if (start === end) continue
    const out = values + width * row
    const letter = missingIn(start, end, (style & Style.Chosen) !== 0)
    if (letter === 0x2e) continue
    if (letter) {
      fault = Fault.Tag
      if (kind === Kind.Boolean) return row
      storeTag(out, width, letter)
      tagCount++
      continue
    }
    if (kind <= Kind.Float32) fault = storeFloat(kind, out, start, end, style)
    else if (kind <= Kind.Boolean) fault = storeCounted(spec, kind, out, start, end, style)
    else fault = storeTemporal(spec, kind, out, start, end, style)
    if (fault !== Fault.None) return row
    setValid(validity, row)
  }
  return rowCount
}
