// The choices that need the data, from one pass before writing.
import { SasError } from '@unsas/sas7bdat/adapter'
import { bytesOf, isValid, nullVector, type Vector, valuesIn, wordsOf } from './batch.js'
import { type Derived, derive } from './derive.js'
import { type Field, retyped } from './schema.js'
import type { Source } from './source.js'
import { canHoldTags, visitNulls } from './tags.js'

export interface Profile {
  /** The positions of the number columns that have values, all of them whole. */
  readonly whole: ReadonlySet<number>
  /** The positions of the columns that have special missing values. */
  readonly tagged: ReadonlySet<number>
}

const isWhole = (value: number) => Math.floor(value) === value && Math.abs(value) <= 2 ** 53

function areWhole({ values, validity }: Vector): boolean {
  for (let row = 0; row < values.length; row++)
    if (!isWhole(values[row] as number) && isValid(validity, row)) return false
  return true
}

/** Reads only the columns in question, and only until nothing is. */
export async function profile(source: Source, wanted: { whole?: boolean; tagged?: boolean }): Promise<Profile> {
  const positionsOf = (test: (field: Field) => boolean | undefined) =>
    new Set(source.schema.fields.flatMap((field, i) => (test(field) ? i : [])))
  const maybeWhole = positionsOf(({ type }) => wanted.whole && type === 'number')
  const maybeTagged = positionsOf((field) => wanted.tagged && canHoldTags(field))
  const columns = [...new Set([...maybeWhole, ...maybeTagged])]
  const found = { whole: new Set<number>(), tagged: new Set<number>() }
  if (columns.length === 0) return found
  for await (const batch of source.batches({ columns })) {
    batch.columns.forEach((vector, i) => {
      const position = columns[i]!
      if (vector.tagCount && maybeTagged.delete(position)) found.tagged.add(position)
      if (!maybeWhole.has(position) || vector.nullCount === batch.rowCount) return
      if (areWhole(vector)) found.whole.add(position)
      else for (const set of [maybeWhole, found.whole]) set.delete(position)
    })
    if (maybeWhole.size + maybeTagged.size === 0) break
  }
  return found
}

function asIntegers({ name }: Field, vector: Vector, rowsBefore: number): Vector {
  const values = new BigInt64Array(vector.values.length)
  const [from, to] = [wordsOf(vector.values), wordsOf(values)]
  for (let row = 0; row < values.length; row++) {
    const value = vector.values[row] as number
    if (isWhole(value)) {
      to[2 * row] = value
      to[2 * row + 1] = Math.floor(value / 2 ** 32)
    } else if (!isValid(vector.validity, row)) {
      to[2 * row] = from[2 * row]!
      to[2 * row + 1] = from[2 * row + 1]!
    } else {
      const place = { row: rowsBefore + row + 1, column: name }
      throw new SasError('DAMAGED', `Column ${JSON.stringify(name)} changed while it was read. Read it again.`, place)
    }
  }
  return { ...vector, values }
}

/** Makes these number columns int64. */
export function downcast(source: Source, whole: Profile['whole']): Source {
  const columnOf = (field: Field, from: number): Derived =>
    whole.has(from)
      ? {
          field: retyped(field, { type: 'int64' }),
          from,
          make: (vector, _, before) => asIntegers(field, vector, before),
        }
      : { field, from }
  return whole.size ? derive(source, source.schema.fields.map(columnOf)) : source
}

function withoutTags(vector: Vector, field: Field): Vector {
  if (!vector.tagCount) return vector
  const plain = { ...vector, values: valuesIn(field, bytesOf(vector.values).slice()), tagCount: 0 }
  visitNulls(plain, field, () => 0)
  return plain
}

function tagsAsText(vector: Vector, field: Field, rowCount: number): Vector {
  const { validity, offsets } = nullVector({ type: 'string' }, rowCount)
  const values = new Uint8Array(2 * (vector.tagCount ?? 0)).fill(0x2e)
  let size = 0
  visitNulls(vector, field, (letter, row) => {
    if (!letter) return
    validity[row >>> 3]! |= 1 << (row & 7)
    values[size + 1] = letter
    size += 2
    offsets![row + 1] = size
  })
  for (let row = 0; row < rowCount; row++) offsets![row + 1] ||= offsets![row]!
  return { values, offsets, validity, nullCount: rowCount - size / 2 }
}

/** Makes special missing values plain nulls. Each column in `shown` is followed by its tags, as `NAME__missing`. */
export function untagged(source: Source, shown: Profile['tagged'] = new Set()): Source {
  const names = new Set(source.schema.fields.map(({ name }) => name.toUpperCase()))
  function columnsOf(field: Field, from: number): Derived[] {
    const plain: Derived = { field, from, make: (vector) => withoutTags(vector, field) }
    if (!shown.has(from)) return [plain]
    const name = `${field.name}__missing`
    if (names.has(name.toUpperCase()))
      throw new SasError(
        'BAD_SCHEMA',
        `There is a column ${JSON.stringify(name)} already. Leave it out with --columns.`,
      )
    const make: Derived['make'] = (vector, rowCount) => tagsAsText(vector, field, rowCount)
    return [plain, { field: { name, type: 'string', metadata: new Map() }, from, make }]
  }
  return derive(source, source.schema.fields.flatMap(columnsOf))
}
