// Special missing values. A null's slot holds the tag: in all of 32 bits, or in the first 64 of a wider one.
import { TAG_HIGH, TAG_LOW } from '@unsas/sas7bdat/adapter'
import { type Vector, wordsOf } from './batch.js'
import { type DataType, isText, widthOf } from './schema.js'

export const canHoldTags = (type: DataType): boolean =>
  !isText(type) && !['boolean', 'null', 'other'].includes(type.type)

/** Calls `visit` for each null, with its tag's letter as a character code, or 0. A result is stored as the new letter. */
export function visitNulls(
  { values, validity }: Vector,
  type: DataType,
  visit: (letter: number, row: number) => number | undefined,
): void {
  const words = wordsOf(values)
  const size = widthOf(type) / 4
  const rowCount = words.length / size
  const high = size > 1 ? 1 : 0
  for (let byte = 0; 8 * byte < rowCount; byte++) {
    for (let nulls = ~validity[byte]! & 0xff; nulls; nulls &= nulls - 1) {
      const row = 8 * byte + 31 - Math.clz32(nulls & -nulls)
      if (row >= rowCount) return
      const letter = words[size * row + high]! - TAG_HIGH
      const isTag = ((letter >= 65 && letter <= 90) || letter === 95) && (!high || words[size * row] === TAG_LOW)
      const next = visit(isTag ? letter : 0, row)
      if (next === undefined) continue
      words[size * row] = next && TAG_LOW
      words[size * row + high] = next && TAG_HIGH | next
    }
  }
}

export function withTagCount(vector: Vector, type: DataType): Vector {
  if (vector.nullCount === 0 || !canHoldTags(type)) return vector
  let tagCount = 0
  visitNulls(vector, type, (letter) => void (letter && tagCount++))
  return { ...vector, tagCount }
}
