import { type Date_, DateUnit, TimeUnit } from 'apache-arrow'
import { type Chunk, type Converter, fixedVector } from './chunk.js'

const longsOf = ({ data: { values }, length }: Chunk) => new BigInt64Array(values.buffer, values.byteOffset, length)

export function dates({ unit }: Date_): Converter {
  return {
    valueType: 'date',
    convert(chunk) {
      if (unit === DateUnit.DAY) return fixedVector(chunk, 'date', chunk.data.values.subarray(0, chunk.length))
      const milliseconds = longsOf(chunk)
      const values = new Int32Array(chunk.length)
      for (let row = 0; row < values.length; row++) {
        const days = Number(milliseconds[row]) / 86_400_000
        values[row] = days
        if (values[row] !== days)
          chunk.refuse(row, 'is a date with a time of day, or beyond any calendar. Cast the column to timestamp')
      }
      return fixedVector(chunk, 'date', values)
    },
  }
}

/** A timestamp with a zone is an instant, and becomes its time in UTC. */
export function times(
  valueType: 'datetime' | 'duration' | 'time',
  { unit, bitWidth = 64 }: { unit: TimeUnit; bitWidth?: number },
): Converter {
  const factor = unit === TimeUnit.SECOND ? 1_000_000n : 1000n
  return {
    valueType,
    convert(chunk) {
      const stored =
        bitWidth === 64 ? longsOf(chunk) : BigInt64Array.from(chunk.data.values.subarray(0, chunk.length), BigInt)
      if (unit === TimeUnit.MICROSECOND) return fixedVector(chunk, valueType, stored)
      const values = new BigInt64Array(chunk.length)
      for (let row = 0; row < values.length; row++) {
        const value = stored[row]!
        if (unit === TimeUnit.NANOSECOND) {
          values[row] = value / 1000n
          if (value % 1000n)
            chunk.refuse(row, 'has nanoseconds, which SAS cannot keep. Round the column to microseconds')
        } else {
          values[row] = value * factor
          if (values[row]! / factor !== value)
            chunk.refuse(row, 'is too large to count in microseconds. Cast the column to a number or to text')
        }
      }
      return fixedVector(chunk, valueType, values)
    },
  }
}
