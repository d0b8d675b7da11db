// Plain objects as a table.
import type { Batch, Value, ValueType } from '../dataset.js'
import { SasError } from '../errors.js'
import { type Draft, declaredType, draftOf } from './columns.js'
import { cellError } from './faults.js'
import type { ColumnOptions, WriteOptions } from './options.js'
import type { Table } from './table.js'
import { isTag, vectorOf } from './vectors.js'

export type PlainRow = Readonly<Record<string, Value | boolean | undefined>>
/** Any objects will do, since an interface never satisfies PlainRow. */
export type Rows = Iterable<object> | AsyncIterable<object>

/** Rows are turned into columns about this many cells at a time. */
const BATCH_CELLS = 2 ** 16
/** An iterator's columns are taken from its first rows: this many, or those that have this many cells. */
const SAMPLE_ROWS = 10_000
const SAMPLE_CELLS = 2 ** 21

function checked(row: unknown, index: number): PlainRow {
  if (typeof row === 'object' && row !== null && !(Symbol.iterator in row)) return row as PlainRow
  throw new SasError('BAD_VALUE', `Row ${index + 1} is not an object with a key for each column.`, { row: index + 1 })
}

function typeOfValue(value: unknown): ValueType {
  if (typeof value === 'string') return 'string'
  if (value instanceof Date) return 'datetime'
  return value instanceof Uint8Array ? 'bytes' : 'number'
}

/** Each key, in order of appearance, with the type of its first telling value. `'.A'` could be a string or a number. */
function typesIn(sample: readonly object[]): Map<string, ValueType | 'tag' | undefined> {
  const types = new Map<string, ValueType | 'tag' | undefined>()
  // Most rows have the keys of the one before, in the same order.
  const settled: (string | undefined)[] = []
  for (let index = 0; index < sample.length; index++) {
    const row = checked(sample[index], index)
    let i = -1
    for (const key in row) {
      if (settled[++i] === key) continue
      const known = types.get(key)
      const value = row[key]
      if (known && known !== 'tag') settled[i] = key
      else types.set(key, value == null ? known : isTag(value) ? 'tag' : typeOfValue(value))
    }
  }
  return types
}

/** The columns, and the key that each has in a row. */
function columnsOf(
  sample: readonly object[],
  declared: readonly ColumnOptions[],
): { columns: Draft[]; keys: string[] } {
  const types = typesIn(sample)
  const folded = new Map([...types.keys()].map((key) => [key.toUpperCase(), key]))
  const keys = declared.map(({ name }) => (types.has(name) ? name : (folded.get(name.toUpperCase()) ?? name)))
  const taken = new Set(keys)
  for (const key of types.keys()) if (!taken.has(key)) keys.push(key)
  const columns = keys.map((key, i) => {
    const chosen = declared[i] ?? { name: key }
    const seen = types.get(key) ?? 'number'
    const isNumeric = chosen.type === 'number' || Boolean(chosen.format && !chosen.format.startsWith('$'))
    const inferred =
      seen === 'tag' ? (isNumeric ? 'number' : 'string') : isNumeric && seen !== 'datetime' ? 'number' : seen
    const stated = declaredType(chosen)
    const valueType = stated === 'string' && !chosen.valueType && seen === 'bytes' ? seen : (stated ?? inferred)
    return draftOf({ name: chosen.name, valueType }, chosen)
  })
  return { columns, keys }
}

function batchOf(
  rows: readonly object[],
  columns: readonly Draft[],
  positions: Map<string, number>,
  rowsBefore: number,
): Batch {
  const keys = [...positions.keys()]
  const cells = columns.map((): unknown[] => new Array(rows.length).fill(null))
  for (let index = 0; index < rows.length; index++) {
    const row = checked(rows[index], rowsBefore + index)
    let i = -1
    for (const key in row) {
      const position = key === keys[++i] ? i : positions.get(key)
      if (position === undefined)
        throw cellError(
          rowsBefore + index + 1,
          key,
          'has a key that the first rows lack. Declare it in the option columns',
        )
      cells[position]![index] = row[key]
    }
  }
  return { rowCount: rows.length, columns: columns.map((column, i) => vectorOf(column, cells[i]!, rowsBefore)) }
}

export async function tableOfRows(
  rows: Rows,
  { columns: declared = [] }: WriteOptions,
  race: <T>(work: Promise<T>) => Promise<T>,
): Promise<Table> {
  const isArray = Array.isArray(rows)
  const iterator = isArray
    ? undefined
    : Symbol.asyncIterator in rows
      ? rows[Symbol.asyncIterator]()
      : rows[Symbol.iterator]()
  let ended = isArray

  async function pull(isEnough: (taken: object[]) => boolean): Promise<object[]> {
    const taken: object[] = []
    while (!ended && !isEnough(taken)) {
      const next = iterator!.next()
      const { done, value } = 'then' in next ? await next : next
      if (done) ended = true
      else taken.push(value)
    }
    return taken
  }

  const release = () => {
    if (!ended) Promise.resolve(iterator?.return?.()).catch(() => {})
    ended = true
  }
  try {
    let cells = 0
    const isSample = (taken: object[]) => {
      cells += Object.keys(taken.at(-1) ?? {}).length
      return taken.length >= SAMPLE_ROWS || cells >= SAMPLE_CELLS
    }
    let sample: readonly object[] = isArray ? rows : await race(pull(isSample))
    const { columns, keys } = columnsOf(sample, declared)
    const positions = new Map(keys.map((key, i) => [key, i]))
    const batchRows = Math.max(64, Math.floor(BATCH_CELLS / (columns.length || 1)))

    async function* batches(): AsyncGenerator<Batch> {
      for (let rowsBefore = 0; sample.length > 0; sample = await race(pull(({ length }) => length >= batchRows))) {
        for (let first = 0; first < sample.length; first += batchRows) {
          const batch = batchOf(sample.slice(first, first + batchRows), columns, positions, rowsBefore)
          rowsBefore += batch.rowCount
          yield batch
        }
      }
    }
    if (!ended) return { columns, rowCount: undefined, batches, release }
    const all = sample
    async function* preview(picked: number[]): AsyncGenerator<Batch> {
      for (let first = 0; first < all.length; first += batchRows) {
        const slice = all.slice(first, first + batchRows) as PlainRow[]
        const cellsOf = (key: string) =>
          key in Object.prototype
            ? slice.map((row) => (Object.hasOwn(row, key) ? row[key] : null))
            : slice.map((row) => row[key])
        yield { rowCount: slice.length, columns: picked.map((i) => vectorOf(columns[i]!, cellsOf(keys[i]!), first)) }
      }
    }
    return { columns, rowCount: all.length, batches, preview }
  } catch (error) {
    release()
    throw error
  }
}
