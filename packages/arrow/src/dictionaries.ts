import { SasError, type TextVector, type Vector } from '@unsas/sas7bdat'
import type { Data } from 'apache-arrow'
import { bitAt, type Chunk, type Converter, chunkOf, fixedVector } from './chunk.js'
import { gathered } from './texts.js'

/** One chunk of a dictionary, converted, with the entries that SAS cannot hold. */
interface Entries {
  readonly vector: Vector
  readonly length: number
  readonly refused: Map<number, string>
}

const ARRAYS = {
  number: Float64Array,
  date: Int32Array,
  datetime: BigInt64Array,
  duration: BigInt64Array,
  time: BigInt64Array,
}

/** Puts the values in place of their keys. */
export function dictionaries({ valueType, format, convert }: Converter): Converter {
  // Many batches share one dictionary.
  const known = new WeakMap<Data, Entries>()

  function entriesOf(name: string, data: Data): Entries {
    if (!known.has(data)) {
      const refused = new Map<number, string>()
      const vector = convert(chunkOf(name, data, (entry, why) => refused.set(entry, why)))
      known.set(data, { vector, length: data.length, refused })
    }
    return known.get(data)!
  }

  function lookUp(chunk: Chunk): Vector {
    const { name, length, data } = chunk
    const parts = (data.dictionary?.data ?? []).filter((part) => part.length).map((part) => entriesOf(name, part))
    const sources: Vector[] = new Array(length)
    const indices = new Uint32Array(length)
    const nulls = { name, validity: new Uint8Array(chunk.validity.length), nullCount: length }
    for (let row = 0; row < length; row++) {
      if (!bitAt(chunk.validity, row)) continue
      let index = Number(data.values[row])
      let at = 0
      while (at < parts.length && index >= parts[at]!.length) index -= parts[at++]!.length
      const part = parts[at]
      if (!part || index < 0)
        throw new SasError('DAMAGED', `Column ${JSON.stringify(name)} has a key that its dictionary lacks.`, {
          column: name,
        })
      if (!bitAt(part.vector.validity, index)) continue
      if (part.refused.has(index)) chunk.refuse(row, part.refused.get(index)!)
      sources[row] = part.vector
      indices[row] = index
      nulls.validity[row >>> 3]! |= 1 << (row & 7)
      nulls.nullCount--
    }
    if (valueType === 'string' || valueType === 'bytes') {
      return gathered(nulls, valueType, length, (row, span) => {
        const { values, offsets } = sources[row] as TextVector
        span.bytes = values
        span.start = offsets[indices[row]!]!
        span.length = offsets[indices[row]! + 1]! - span.start
      })
    }
    const values = new ARRAYS[valueType](length)
    // Nulls are holes, which forEach passes over.
    sources.forEach((source, row) => {
      values[row] = source.values[indices[row]!]!
    })
    return fixedVector(nulls, valueType, values)
  }

  return { valueType, format, convert: lookUp }
}
