import { Fits, Seen, Survey } from '../src/abi'
import { isValid, textStart } from './column'
import { numberSeen, scaleOfNumber, scanNumber, shortIntegerIn, wholeDigitsOfNumber } from './read-number'
import { nanos, scanDatetime, scanDuration, timeSeen } from './read-time'
import { afterBlanks, beforeBlanks, booleanIn, missingIn, nonFiniteIn } from './read-word'

const NUMERIC = Fits.Integer | Fits.Number | Fits.Decimal

/** Narrows what `survey` says of a text column to what this batch fits as well. */
export function surveyColumn(record: usize, rowCount: u32, style: u32, survey: usize): void {
  let fits = load<u32>(survey, 4 * Survey.Fits)
  let seen = load<u32>(survey, 4 * Survey.Seen)
  let digits = load<i32>(survey, 4 * Survey.Digits)
  let scale = load<i32>(survey, 4 * Survey.Scale)
  let row: u32 = 0
  for (; row < rowCount && fits; row++) {
    if (!isValid(record, row)) continue
    if (shortIntegerIn(textStart(record, row), textStart(record, row + 1)) >= 0) {
      fits &= NUMERIC
      seen |= Seen.Value
      digits = max(digits, <i32>(textStart(record, row + 1) - textStart(record, row)))
      continue
    }
    const start = afterBlanks(textStart(record, row), textStart(record, row + 1))
    const end = beforeBlanks(start, textStart(record, row + 1))
    if (start === end) continue
    let own = fits & NUMERIC ? scanNumber(start, end, style) : 0
    if (own) {
      seen |= Seen.Value | numberSeen
      digits = max(digits, wholeDigitsOfNumber())
      scale = max(scale, scaleOfNumber())
    } else if (missingIn(start, end, false)) {
      seen |= Seen.Missing
      own = end - start === 1 ? Fits.All : Fits.All & ~Fits.Boolean
    } else if (nonFiniteIn(start, end) !== 0) {
      seen |= Seen.Missing
      own = Fits.Number
    } else {
      own = scanDatetime(start, end, style)
      if (own) seen |= timeSeen
      else if (scanDuration(start, end, style) && nanos % 1000 === 0) own = Fits.Duration
      else if (booleanIn(start, end) >= 0) own = Fits.Boolean
      if (fits & own) seen |= Seen.Value
    }
    fits &= own
  }
  store<u32>(survey, fits, 4 * Survey.Fits)
  store<u32>(survey, seen, 4 * Survey.Seen)
  store<i32>(survey, digits, 4 * Survey.Digits)
  store<i32>(survey, scale, 4 * Survey.Scale)
  store<u32>(survey, row - 1, 4 * Survey.Misfit)
}
