import { Dialect, Kind, LONGEST_FIXED, Slot, Spec } from '../src/abi'
import { isValid, setValid, slotOf, specOf, tagAt, textStart } from './column'
import { putByte, putBytes, putWord } from './digits'
import { padNumber, putNumber } from './print-number'
import { putCsvText, putHex, putJsonText, putXmlText, startsLikeFormula, wrap } from './print-text'
import { floatAt, putTag, putValue } from './print-value'
import { putXlsxValue, TEXT_END, TEXT_START } from './print-xlsx'

/** The most bytes that one byte of text can become. */
const GROWTH = 7

/** Where the last call's output ends. */
export let printedEnd: usize = 0

/** Marks up what is text to a reader, and holds nothing that needs escaping. */
function asText(dialect: Dialect, start: usize, end: usize): usize {
  if (dialect === Dialect.Json) return wrap(start, end, '"', '"')
  if (dialect === Dialect.Xlsx) return wrap(start, end, TEXT_START, TEXT_END)
  return dialect === Dialect.Spreadsheet && load<u8>(start) < 0x2e ? wrap(start, end, "'", '') : end
}

function putOther(dialect: Dialect, out: usize, spec: usize, record: usize, row: u32): usize {
  if (dialect === Dialect.Xlsx) return putXlsxValue(out, spec, record, row)
  const kind = specOf(spec, Spec.Kind)
  if (kind <= Kind.Float32) {
    const value = floatAt(kind, slotOf(record, Slot.Values), row)
    // JSON has no infinity, but parsers read this as one.
    if (dialect === Dialect.Json && abs(value) === Infinity) return putWord(out, value > 0 ? '1e999' : '-1e999')
    if (value - value !== 0) return asText(dialect, out, putValue(out, spec, record, row))
  }
  if (kind < Kind.Date) return putValue(out, spec, record, row)
  if (dialect !== Dialect.Json) return asText(dialect, out, putValue(out, spec, record, row))
  return putByte(putValue(putByte(out, 0x22), spec, record, row), 0x22)
}

function putMarkedText(dialect: Dialect, kind: Kind, out: usize, from: usize, length: u32): usize {
  if (dialect === Dialect.Xlsx) {
    out = putWord(out, TEXT_START)
    return putWord(kind === Kind.Text ? putXmlText(out, from, length) : putHex(out, from, length), TEXT_END)
  }
  if (kind === Kind.Bytes) return putByte(putHex(putByte(out, 0x22), from, length), 0x22)
  if (dialect === Dialect.Json) return putJsonText(out, from, length)
  return putCsvText(out, from, length, startsLikeFormula(from, length))
}

function putNull(dialect: Dialect, out: usize, kind: Kind, record: usize, row: u32): usize {
  const letter = slotOf(record, Slot.TagCount) ? tagAt(kind, record, row) : 0
  if (letter) return asText(dialect, out, putTag(out, letter))
  // `null`, or `<c/>`
  store<u32>(out, dialect === Dialect.Json ? 0x6c6c756e : 0x3e2f633c)
  return dialect >= Dialect.Json ? out + 4 : out
}

/** Gives 0 if the row would pass `limit`. */
// @inline
function putRow(dialect: Dialect, out: usize, limit: usize, specs: usize, records: usize, count: u32, row: u32): usize {
  const end = specs + 4 * Spec.Words * count
  for (let spec = specs, record = records; spec < end; spec += 4 * Spec.Words, record += 4 * Slot.Words) {
    const kind = specOf(spec, Spec.Kind)
    out = putBytes(out, specOf(spec, Spec.Prefix), specOf(spec, Spec.PrefixLength))
    if (slotOf(record, Slot.NullCount) && !isValid(record, row)) {
      if (dialect >= Dialect.Json || slotOf(record, Slot.TagCount)) out = putNull(dialect, out, kind, record, row)
    } else if (kind === Kind.Number && dialect !== Dialect.Xlsx) {
      const value = load<f64>(slotOf(record, Slot.Values) + 8 * row)
      // Adding 2^52 leaves a small whole number in the low bits, with no conversion to check.
      const shifted = value + 4503599627370496.0
      const digit = reinterpret<u64>(shifted) - 0x4330000000000000
      if (digit < 10 && reinterpret<u64>(shifted - 4503599627370496.0) === reinterpret<u64>(value))
        out = putByte(out, 0x30 + <u32>digit)
      else out = value - value === 0 ? putNumber(out, value) : putOther(dialect, out, spec, record, row)
    } else if (kind === Kind.Text || kind === Kind.Bytes) {
      const from = textStart(record, row)
      const length = <u32>(textStart(record, row + 1) - from)
      if (<u64>out + GROWTH * <u64>length > limit) return 0
      if (dialect === Dialect.Csv && kind === Kind.Text) out = putCsvText(out, from, length, false)
      else out = putMarkedText(dialect, kind, out, from, length)
    } else out = putOther(dialect, out, spec, record, row)
  }
  return out
}

/**
 * Prints rows from `row` on, until the output passes `limit`, and gives the next row. Past `limit` there must be room
 * for the prefixes and LONGEST_FIXED for each column.
 */
export function printRows(
  dialect: Dialect,
  specs: usize,
  records: usize,
  count: u32,
  row: u32,
  rowCount: u32,
  out: usize,
  limit: usize,
): u32 {
  for (; row < rowCount && out < limit; row++) {
    // With a constant, the compiler drops the other dialects' branches.
    let end =
      dialect === Dialect.Csv
        ? putRow(Dialect.Csv, out, limit, specs, records, count, row)
        : putRow(dialect, out, limit, specs, records, count, row)
    if (end === 0) break
    if (dialect >= Dialect.Json)
      end = dialect === Dialect.Json ? putWord(end, count ? '}' : '{}') : putWord(end, count ? '</row>' : '')
    // Readers pass over an empty row. This one is data.
    else if (end - out + 1 === count) end = putWord(end, '""')
    out = putByte(end, 10)
  }
  printedEnd = out
  return row
}

/** Prints a column that is not text into a text column. A tag becomes a value. Gives the next row, as `printRows` does. */
export function printColumn(
  spec: usize,
  record: usize,
  row: u32,
  rowCount: u32,
  validity: usize,
  offsets: usize,
  start: usize,
  limit: usize,
): u32 {
  const kind = specOf(spec, Spec.Kind)
  const digits = specOf(spec, Spec.Digits)
  let out = start + load<u32>(offsets + 4 * row)
  for (; row < rowCount && out + LONGEST_FIXED < limit; row++) {
    const from = out
    if (isValid(record, row)) {
      out = putValue(out, spec, record, row)
      if (digits) out = padNumber(from, out, digits, specOf(spec, Spec.Decimals))
    } else if (slotOf(record, Slot.TagCount) && tagAt(kind, record, row)) out = putTag(out, tagAt(kind, record, row))
    if (out > from) setValid(validity, row)
    store<u32>(offsets + 4 * row, out - start, 4)
  }
  return row
}
