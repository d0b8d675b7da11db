import { type Decimal, type Float, type Int, Precision, util } from 'apache-arrow'
import { bitAt, type Chunk, type Converter, fixedVector, wordsOf } from './chunk.js'

const TOO_LARGE =
  'is past 2^53, where a SAS number starts to lose digits. Cast the column to text, or to float to accept that'
const TOO_PRECISE = 'has more digits than a SAS number holds. Cast the column to text, or to float to accept rounding'

/** `valuesOf` gives the function from a row to its number. */
function numbers(valuesOf: (chunk: Chunk) => (row: number) => number, format?: string): Converter {
  return {
    valueType: 'number',
    format,
    convert(chunk) {
      const valueAt = valuesOf(chunk)
      const values = new Float64Array(chunk.length)
      for (let row = 0; row < values.length; row++) values[row] = valueAt(row)
      return withNaNUnderNulls(chunk, values)
    },
  }
}

function withNaNUnderNulls(chunk: Chunk, values: Float64Array) {
  for (let row = 0; chunk.nullCount && row < values.length; row++)
    if (!bitAt(chunk.validity, row)) values[row] = Number.NaN
  return fixedVector(chunk, 'number', values)
}

const widened: Converter = {
  valueType: 'number',
  convert: (chunk) => withNaNUnderNulls(chunk, new Float64Array(chunk.data.values.subarray(0, chunk.length))),
}

export const nulls = numbers(() => () => Number.NaN)
export const booleans = numbers(
  ({ data }) =>
    (row) =>
      bitAt(data.values, data.offset + row),
)

export function floats({ precision }: Float): Converter {
  if (precision === Precision.HALF)
    return numbers(
      ({ data }) =>
        (row) =>
          util.uint16ToFloat64(data.values[row]),
    )
  if (precision === Precision.SINGLE) return widened
  return {
    valueType: 'number',
    convert: (chunk) => fixedVector(chunk, 'number', chunk.data.values.subarray(0, chunk.length)),
  }
}

export function integers({ bitWidth, isSigned }: Int): Converter {
  if (bitWidth < 64) return widened
  return numbers((chunk) => {
    const words = wordsOf(chunk)
    return (row) => {
      const high = isSigned ? words[2 * row + 1]! : words[2 * row + 1]! >>> 0
      const low = words[2 * row]! >>> 0
      if (high < -(2 ** 21) || high > 2 ** 21 || (high === 2 ** 21 && low > 0)) chunk.refuse(row, TOO_LARGE)
      return high * 2 ** 32 + low
    }
  })
}

const significant = (digits: string) => digits.replace(/e.*|\D/g, '').replace(/^0+|0+$/g, '')

/** No double is exactly 0.1. A decimal is held if its nearest double prints as the same digits. */
export function decimals({ bitWidth, precision, scale }: Decimal): Converter {
  const size = bitWidth / 32
  const divisor = Number(`1e${scale}`)
  const isDivisorExact = scale >= 0 && scale <= 22
  return numbers(
    (chunk) => {
      const words = wordsOf(chunk)
      return (row) => {
        let small = words[size * row + size - 1]!
        for (let i = size - 2; i >= 0; i--) small = small * 2 ** 32 + (words[size * row + i]! >>> 0)
        if (isDivisorExact && Math.abs(small) < 1e15) return small / divisor
        let unscaled = BigInt(words[size * row + size - 1]!)
        for (let i = size - 2; i >= 0; i--) unscaled = (unscaled << 32n) + BigInt(words[size * row + i]! >>> 0)
        const value = Number(`${unscaled}e${-scale}`)
        if (Math.abs(value) > 2 ** 53) chunk.refuse(row, TOO_LARGE)
        else if (significant(value.toExponential()) !== significant(`${unscaled}`)) chunk.refuse(row, TOO_PRECISE)
        return value
      }
    },
    // Room for a sign, a point and a leading zero.
    scale > 0 && scale < 30 ? `${Math.min(32, precision + 3)}.${scale}` : undefined,
  )
}
