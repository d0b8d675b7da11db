import type { Vector } from '../dataset.js'
import { TAG_HIGH, TAG_LOW } from '../kernel/abi.js'

export function isNull({ validity }: Pick<Vector, 'validity'>, row: number): boolean {
  return (validity[row >> 3]! & (1 << (row & 7))) === 0
}

/** Puts a tag such as `'.A'` into a null's slot. `words` views the values, which are 64 bits if `wide`. */
export function storeTag(words: Int32Array, wide: boolean, row: number, tag: string): void {
  if (wide) words[2 * row] = TAG_LOW
  words[wide ? 2 * row + 1 : row] = TAG_HIGH | tag.charCodeAt(1)
}

/** Gives the tag of each row of a vector; see `missingTag`. */
export function tagReader(vector: Vector): (row: number) => string | null {
  if ('offsets' in vector) return () => null
  const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT } = vector.values
  const words = new Int32Array(buffer, byteOffset, byteLength / 4)
  const wide = BYTES_PER_ELEMENT === 8
  return (row) => {
    const high = words[wide ? 2 * row + 1 : row]!
    const isTag = (high & ~0xff) === TAG_HIGH && (!wide || words[2 * row] === TAG_LOW) && isNull(vector, row)
    return isTag ? `.${String.fromCharCode(high & 0xff)}` : null
  }
}

/** `'.A'` to `'.Z'` or `'._'` for a special missing value. Null for an ordinary one, and for a value. */
export function missingTag(vector: Vector, row: number): string | null {
  return tagReader(vector)(row)
}
