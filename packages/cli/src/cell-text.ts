// Values as text that loses nothing. Dates and times are ISO 8601, with no zone.
import { isNull, missingTag, type Vector } from '@unsas/sas7bdat'

const TWO_DIGITS = Array.from({ length: 60 }, (_, n) => `${n}`.padStart(2, '0'))
const DAY = 86_400

export const numberText = (value: number): string => (Object.is(value, -0) ? '-0' : `${value}`)

/** A column has few different days, and `toISOString` is slow. */
const dayTexts = new Map<number, string>()

function dateText(days: number): string {
  let text = dayTexts.get(days)
  if (text === undefined) {
    if (dayTexts.size > 100_000) dayTexts.clear()
    text = new Date(days * DAY * 1000).toISOString().slice(0, -14)
    dayTexts.set(days, text)
  }
  return text
}

/** The fraction has 0, 3 or 6 digits. */
function clockText(seconds: number, micros: number): string {
  const hours = Math.floor(seconds / 3600)
  const clock = `${TWO_DIGITS[hours] ?? hours}:${TWO_DIGITS[Math.floor(seconds / 60) % 60]}:${TWO_DIGITS[seconds % 60]}`
  return micros ? `${clock}.${`${1e6 + micros}`.slice(1, micros % 1000 ? 7 : 4)}` : clock
}

function datetimeText(value: bigint): string {
  const rest = Number(value % 1_000_000n)
  const seconds = Number(value / 1_000_000n) - (rest < 0 ? 1 : 0)
  const days = Math.floor(seconds / DAY)
  return `${dateText(days)}T${clockText(seconds - days * DAY, rest < 0 ? rest + 1e6 : rest)}`
}

function durationText(value: bigint): string {
  return value < 0n ? `-${durationText(-value)}` : clockText(Number(value / 1_000_000n), Number(value % 1_000_000n))
}

/** Null for an ordinary missing value; a special one is `.A`. Bytes are hexadecimal. */
export function cellText(vector: Vector, row: number): string | null {
  if (isNull(vector, row)) return 'tagCount' in vector && vector.tagCount ? missingTag(vector, row) : null
  switch (vector.type) {
    case 'number':
      return numberText(vector.values[row]!)
    case 'date':
      return dateText(vector.values[row]!)
    case 'datetime':
      return datetimeText(vector.values[row]!)
    case 'duration':
    case 'time':
      return durationText(vector.values[row]!)
    default: {
      const { values, offsets } = vector
      const bytes = Buffer.from(values.buffer, values.byteOffset, values.length)
      return bytes.toString(vector.type === 'bytes' ? 'hex' : 'utf8', offsets[row], offsets[row + 1])
    }
  }
}
