// A worksheet's cells. What Excel would round or cannot show becomes text. The styles are those of src/xlsx.ts.
import { Kind, Slot, Spec } from '../src/abi'
import { slotOf, specOf } from './column'
import { putByte, putWord } from './digits'
import { putNumber } from './print-number'
import { wrap } from './print-text'
import { floatAt, putValue } from './print-value'

export const TEXT_START = '<c t="inlineStr"><is><t xml:space="preserve">'
export const TEXT_END = '</t></is></c>'

/** Excel's day numbers are right from March 1900 to the end of 9999. */
const DAY_OF_1970 = 25569
const FIRST_DAY = 61
const END_DAY = 2958466

function putSerial(out: usize, style: u32, days: f64): usize {
  return putWord(putNumber(putWord(putByte(putWord(out, '<c s="'), 0x30 + style), '"><v>'), days), '</v></c>')
}

function significantDigits(start: usize, end: usize, scale: i32): i32 {
  while (scale-- > 0 && load<u8>(end - 1) === 0x30) end--
  let count = 0
  for (let at = start; at < end; at++) count += <i32>(load<u8>(at) > (count ? 0x2f : 0x30))
  return count
}

export function putXlsxValue(out: usize, spec: usize, record: usize, row: u32): usize {
  const kind = specOf(spec, Spec.Kind)
  const values = slotOf(record, Slot.Values)
  if (kind === Kind.Boolean)
    return putWord(out, load<u8>(values + row) ? '<c t="b"><v>1</v></c>' : '<c t="b"><v>0</v></c>')
  if (kind === Kind.Date) {
    const days = <f64>load<i32>(values + 4 * row) + DAY_OF_1970
    if (days >= FIRST_DAY && days < END_DAY) return putSerial(out, 1, days)
  } else if (kind >= Kind.Datetime) {
    const count = load<i64>(values + 8 * row)
    const micros = specOf(spec, Spec.Nanoseconds) ? count / 1000 : count
    const isDatetime = kind === Kind.Datetime
    const days = <f64>(micros + (isDatetime ? <i64>DAY_OF_1970 * 86400000000 : 0)) / 86400e6
    // A double tells microseconds apart for 65,536 days.
    const isKept = (micros === count || micros * 1000 === count) && (days < 65536 || micros % 1000 === 0)
    if (isKept && days >= (isDatetime ? FIRST_DAY : 0) && days < END_DAY)
      return putSerial(out, (isDatetime ? 2 : 4) + <u32>(micros % 1000000 !== 0), days)
  } else if (kind <= Kind.Float32) {
    const value = floatAt(kind, values, row)
    const isKept = value === 0 || (abs(value) >= 2.3e-308 && abs(value) < 1e308)
    // Excel shows, and when a cell is edited keeps, 15 digits. That matters for an identifier.
    if (isKept && !(abs(value) >= 1e15 && abs(value) <= 9007199254740992.0))
      return putWord(putNumber(putWord(out, '<c><v>'), value), '</v></c>')
  }
  const end = putValue(out, spec, record, row)
  const isCounted = kind >= Kind.Int32 && kind <= Kind.Decimal
  if (isCounted && significantDigits(out, end, specOf(spec, Spec.Scale)) <= 15)
    return wrap(out, end, '<c><v>', '</v></c>')
  return wrap(out, end, TEXT_START, TEXT_END)
}
