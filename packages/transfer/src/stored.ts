import type { Vector as SasVector, ValueType } from '@unsas/sas7bdat'
import { allValid, type Vector } from './batch.js'
import { type Derived, derive } from './derive.js'
import type { Field } from './schema.js'
import type { Source } from './source.js'
import { visitNulls } from './tags.js'

/** Values as SAS would store them: dates and times as its numbers, and no text null. Their formats stay. */
export async function asStored(source: Source): Promise<Source> {
  const { storedNumbers } = await import('@unsas/sas7bdat/write')

  function columnOf(field: Field, from: number): Derived {
    const { name, type, nanoseconds } = field
    if (type === 'string')
      return { field, from, make: (vector, rowCount) => ({ ...vector, validity: allValid(rowCount), nullCount: 0 }) }
    if (!['date', 'datetime', 'duration', 'time'].includes(type) || nanoseconds) return { field, from }
    const stored: Field = { name, type: 'number', metadata: new Map(field.metadata).set('unsas:valueType', 'number') }
    let store: ReturnType<typeof storedNumbers> | undefined
    function make(vector: Vector, rowCount: number, rowsBefore: number): Vector {
      store ??= storedNumbers({ name, valueType: type as ValueType })
      const numbers = { ...vector, values: store({ ...vector, name, type } as SasVector, rowCount, rowsBefore) }
      const letters: number[] = []
      visitNulls(vector, field, (letter) => void letters.push(letter))
      letters.reverse()
      visitNulls(numbers, stored, () => letters.pop())
      return numbers
    }
    return { field: stored, from, make }
  }
  return derive(source, source.schema.fields.map(columnOf))
}
